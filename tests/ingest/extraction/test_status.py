import pytest


@pytest.mark.parametrize(
    ("text", "axis", "status"),
    [
        ("The council [closed] the library.", "main", "happened"),
        ("The lab did not [release] the results until Friday.", "main", "happened"),
        ("Only then did the coach [resign].", "main", "happened"),
        ("The council will [close] the library next year.", "intention", "planned"),
        ("The museum plans to [sell] two paintings.", "intention", "planned"),
        ("The mayor said that he would [resign].", "intention", "planned"),
        ("Tenants urged the city to [inspect] the building.", "intention", "possible"),
        ("Police believe that the driver [fled] on foot.", "opinion", "possible"),
        ("Did the mayor [take] a bribe?", "hypothesis", "possible"),
        ("Why did the council [close] the pool?", "main", "happened"),
        ("The inquiry did not find that the mayor [took] a bribe.", "opinion", "possible"),
        ("The inquiry found no evidence that the mayor [took] a bribe.", "opinion", "possible"),
        ("There is no evidence that the mayor [took] a bribe.", "opinion", "possible"),
        ("Prosecutors allege that the mayor [took] a bribe.", "opinion", "possible"),
        ("The inquiry found that the mayor [took] a bribe.", "main", "happened"),
        ("Police did not say how the man [died].", "main", "happened"),
        ("Inspectors have not determined why the plane [crashed].", "main", "happened"),
        ("The storm did not just [flood] the town.", "main", "happened"),
        ("Nobody denied that the minister [took] the money.", "main", "happened"),
        ("Reports that the president [resigned] are false.", "negation", "negated"),
        ("The clerk was accused of [taking] a bribe.", "opinion", "possible"),
        ("The firm just never [paid] the fine.", "negation", "negated"),
        ("The airline could [cut] 300 jobs.", "hypothesis", "possible"),
        ("If the river [rises] again, the town is in danger.", "hypothesis", "possible"),
        ("The jury did not [convict] the nurse.", "negation", "negated"),
        ("No one was [injured] in the fire.", "negation", "negated"),
        ("The senator refused to [testify].", "negation", "negated"),
        ("Organisers cancelled the [march] on Monday.", "negation", "negated"),
        ("The ferry usually [leaves] the harbour at dawn.", "recurrent", "background"),
    ],
)
def test_axis_and_status(mention, text, axis, status):
    found = mention(text)
    assert (found.axis, found.status) == (axis, status)


def test_a_date_ahead_makes_the_present_tense_a_plan(mention):
    assert mention("The trial [begins] on April 12.").status == "planned"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("The boy nearly [drowned] on Saturday.", "negated"),
        ("Prices nearly [doubled] in January.", "happened"),
        ("The plant was to have [opened] in January.", "negated"),
        ("The [vote] did not take place on Monday.", "negated"),
        ("The [trial] was supposed to begin Monday, but the judge fell ill.", "planned"),
        ("No date has been set for the [trial].", "planned"),
        ("The governor has promised a [veto].", "planned"),
        ("He pleaded guilty Monday to [stealing] $40,000 from the church.", "happened"),
        ("The club was forced to [cancel] the match.", "happened"),
        ("She would later [become] the first woman to lead the bank.", "happened"),
        ("A memorial will be held Friday for the three miners [killed] Sunday.", "happened"),
    ],
)
def test_status_follows_what_the_construction_entails(mention, text, status):
    assert mention(text).status == status


def test_being_scheduled_is_a_state(mention):
    assert mention("The party is [scheduled] to hold its primary in Nevada.").status == "background"
