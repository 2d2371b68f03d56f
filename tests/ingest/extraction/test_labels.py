import pytest


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("On Monday regulators [grounded] Tessaly Air's fleet.", "Regulators grounded Tessaly Air's fleet"),
        ("Ana Ruiz, who [founded] the bakery, is 52.", "Ana Ruiz founded the bakery"),
        ("The jury did not [convict] the nurse.", "The jury did not convict the nurse"),
        ("The union plans to [strike] on Friday.", "The union plans to strike"),
        ("The [evacuation] of 400 residents cost a fortune.", "The evacuation of 400 residents"),
        ("Thieves cut the fence and [stole] a tractor.", "Thieves stole a tractor"),
        ("Ana Ruiz runs the bakery. She [fired] two cooks.", "[Ana Ruiz] fired two cooks"),
        ("A crane [collapsed] in Dunmore, Ohio, on Monday.", "A crane collapsed in Dunmore, Ohio"),
        ("The clerk allegedly [forged] a will.", "The clerk allegedly forged a will"),
        ("Norland will no longer [honour] the treaty.", "Norland will no longer honour the treaty"),
        ("A toddler was fatally [wounded] on Monday.", "A toddler was fatally wounded"),
        (
            "One person was killed and six others were [injured] during a shooting at a Colleton County home"
            " early Sunday morning.",
            "Six others were injured",
        ),
        ("The bank was not [fined] until 2019.", "The bank was not fined until 2019"),
        ("Smith probably never [fired] the gun.", "Smith probably never fired the gun"),
        ("The mayor did not sign the order, he just [left].", "He left"),
        ("The judge [ruled] that the levy is unlawful.", "The judge ruled the levy is unlawful"),
        (
            "The council [decided] not only to close the pool but to sell it.",
            "The council decided to close the pool",
        ),
        ("She [accused] the mayor of having taken a bribe.", "She accused the mayor of having taken a bribe"),
        (
            "Prosecutors [charged] the captain of the barge that hit the Alder Bridge on May 6.",
            "Prosecutors charged the captain of the barge",
        ),
    ],
)
def test_a_label_is_made_of_the_articles_words(mention, text, label):
    assert mention(text).label == label


def test_who_what_where_and_how_many(mention):
    text = "Six workers were [injured] by a crane in Denver on Monday."
    found = {
        (argument.role, argument.span.of(text.replace("[", "").replace("]", "")))
        for argument in mention(text).arguments
    }
    assert found == {
        ("patient", "Six workers"),
        ("figure", "Six workers"),
        ("agent", "a crane"),
        ("place", "Denver"),
    }
