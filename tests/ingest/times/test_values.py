"""Invented sentences with their TIMEX3 values, as published on Wednesday 10 March 2021."""

import pytest


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("A tanker ran aground off Cape Sorrel on Saturday.", "2021-03-06"),
        ("The mayor resigned Wednesday after an audit.", "2021-03-10"),
        ("The suspect, who will be charged, was caught Thursday in a barn.", "2021-03-04"),
        ("Monday's explosion will be investigated by the state.", "2021-03-08"),
        ("Crews have been pumping out the mine since Friday.", "2021-03-05"),
        ("The council will debate the levy on Monday.", "2021-03-15"),
        ("Ferreira, who was arrested at the airport, is scheduled to be sentenced Friday.", "2021-03-12"),
        ("The coroner adjourned the inquest until Tuesday.", "2021-03-16"),
        ("Organisers postponed the race to Sunday because of fog.", "2021-03-14"),
        ("She said Tuesday that she would step down Friday.", "2021-03-09 2021-03-12"),
        ("A hearing was set for Monday.", "2021-03-15"),
        ("The trial resumes Monday.", "2021-03-15"),
        ("The union has called a strike for Monday.", "2021-03-15"),
        ("Her chances of winning the seat in November are slim.", "2021-11"),
        ("They will appeal against Monday's ruling.", "2021-03-08"),
        ("The judge set a trial date of June 14.", "2021-06-14"),
        ("Bidders have until Monday to respond.", "2021-03-15"),
        ("The funeral is Saturday at St. Olave's.", "2021-03-13"),
        ("Campaigning has intensified ahead of Sunday's election.", "2021-03-14"),
        ("The two leaders are to meet on Monday in Geneva.", "2021-03-15"),
        ("Nurses plan to strike on Monday.", "2021-03-15"),
        ("He is accused of stabbing a neighbour on Friday.", "2021-03-05"),
        ("The shelter stayed open until Monday.", "2021-03-08"),
        ("The driver was remanded in custody to appear at the crown court on Monday.", "2021-03-15"),
        ("Inspectors closed the kitchen Nov. 30.", "2020-11-30"),
        ("The ban takes effect Jan. 1.", "2022-01-01"),
        ("She was elected in June and will retire in February.", "2020-06 2022-02"),
        ("The board declared a dividend, payable April 15.", "2021-04-15"),
        ("PORT ALDEN, March 9 (Wire) - Dockers walked out on Tuesday.", "2021-03-09 2021-03-09"),
        ("The ceremony will be held on Friday 9th April.", "2021-04-09"),
        ("The lease was signed on the twenty-first of January.", "2021-01-21"),
        ("Profit rose in the fourth quarter and will fall in the second quarter.", "2020-Q4 2021-Q2"),
        ("The roof fell in on New Year's Eve and will be mended by Easter Monday.", "2020-12-31 2021-04-05"),
        ("Looters struck over the weekend.", "2021-W09-WE"),
    ],
)
def test_tense_places_weekdays_and_months(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Fares rose last year and will rise again next month.", "2020 2021-04"),
        ("The clinic shut late last month, and a second one closed earlier this week.", "2021-02 2021-W10"),
        ("The river flooded last autumn and may do so again this summer.", "2020-FA 2021-SU"),
        ("He left hospital six days ago, having fallen ill three months ago.", "2021-03-04 2020-12"),
        ("The pit closed a decade ago.", "2011"),
        ("She was last seen the day before yesterday.", "2021-03-08"),
        ("The licence lapsed in July last year.", "2020-07"),
        ("Two shops burned last night, and a third this morning.", "2021-03-09TNI 2021-03-10TMO"),
        ("Work will end in the first half of next year.", "2022-H1"),
        ("The firm was founded in 1998 and filed for bankruptcy on March 3.", "1998 2021-03-03"),
        ("The mill opened in 1902. It closed in January.", "1902 2021-01"),
        ("Prices are now higher, and have risen recently.", "PRESENT_REF PAST_REF"),
    ],
)
def test_expressions_count_from_publication(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Ortiz was hired on May 30, 2018. Three days later, he crashed the van.", "2018-05-30 2018-06-02"),
        ("The bank failed in 2009 and was sold the next year.", "2009 2010"),
        (
            "She vanished on Dec. 31, 2019, police said Monday. The next morning her car was found.",
            "2019-12-31 2021-03-08 2020-01-01TMO",
        ),
        ("They married in August 2011. Two months earlier he had left the army.", "2011-08 2011-06"),
        ("The plant blew up on June 4, 2015. That night, the town was emptied.", "2015-06-04 2015-06-04TNI"),
        ("He was jailed in 1999. In October of that year he escaped.", "1999 1999-10"),
        ("The raid came on Feb. 2, 2012. On Feb. 20, the owner was charged.", "2012-02-02 2012-02-20"),
        ("Rioters burned the depot on Aug. 6, 2011. A week after the riot, it reopened.", "2011-08-06 P1W"),
        ("Her father died suddenly. Two days later she left.", "XXXX-XX-XX"),
    ],
)
def test_expressions_count_from_an_earlier_date(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "The siege began on 3 October 1854. In December the rains came. On 9 February the fort fell, "
            "and peace was signed in May 1855. That summer the army sailed home.",
            "1854-10-03 1854-12 1855-02-09 1855-05 1855-SU",
        ),
        (
            "The mine opened in May 1921. The owner, who had bought the land in 1908, died in September. "
            "It flooded on 4 June 1923 and was shut on the 9th.",
            "1921-05 1908 1921-09 1923-06-04 1923-06-09",
        ),
        (
            "The fleet sailed on 2 January 1805. It had been ready since November. In March 1805 it "
            "reached the islands.",
            "1805-01-02 1804-11 1805-03",
        ),
    ],
)
def test_a_narrative_follows_its_own_dates(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The fair runs April 7-9 at the showground.", "2021-04-07 2021-04-09"),
        ("Guards struck on 12–14 January 2020.", "2020-01-12 2020-01-14"),
        ("The talks were held June 3 to 5, 2019.", "2019-06-03 2019-06-05"),
        ("The road was shut from December to February 2019.", "2018-12 2019-02"),
        ("The lock was drained from Dec. 28 to Jan. 3.", "2020-12-28 2021-01-03"),
        ("He served in the war of 1914-18 and as mayor between 1922 and 1930.", "1914 1918 1922 1930"),
        ("Attendance fell in 2018/19.", "2018"),
        ("He was arrested on March 3 and 5 others were questioned.", "2021-03-03"),
        ("The clinic will open from 9 to 11 a.m. Friday.", "2021-03-12T09:00 2021-03-12T11:00"),
    ],
)
def test_a_range_has_two_ends(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The lot was packed on 11/23/2020 and shipped on 12/01/2020.", "2020-11-23 2020-12-01"),
        ("The lot was packed on 23/11/2020 and shipped on 12/01/2021.", "2020-11-23 2021-01-12"),
        ("The invoice is dated 03/04/2019.", "2019-XX-XX"),
        ("The invoice is dated 04/04/19, and the will 7/24/68.", "2019-04-04 1968-07-24"),
        (
            "The file was copied at 2020-11-05T22:14:03Z, and again on 2020/11/06.",
            "2020-11-05T22:14 2020-11-06",
        ),
        ("The form is stamped 27-Feb-2020.", "2020-02-27"),
        (
            "The hall was built in the 1920s, altered in the mid-'70s and copied from the 18th century.",
            "192 197 17",
        ),
        ("Sales slid in fiscal 2019, in Q3 2020 and in the spring of 2018.", "2019 2020-Q3 2018-SP"),
        ("The vote fell on the first Tuesday in November 2016.", "2016-11-01"),
        ("The Sept. 11 attacks grounded every flight.", "2001-09-11"),
        ("In 2012 supporters stormed the pitch.", "2012"),
    ],
)
def test_absolute_dates(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The alarm rang at 11:45 p.m. Sunday.", "2021-03-07T23:45"),
        ("The train left at 12.05pm on Monday.", "2021-03-08T12:05"),
        ("The quake struck on Tuesday at 0314 GMT.", "2021-03-09T03:14"),
        ("The bomb went off at 10:35 a.m. (0735 GMT) Friday.", "2021-03-05T10:35"),
        ("On Monday, a neighbour heard shots at 9 p.m. and called police.", "2021-03-08 2021-03-08T21:00"),
        ("Doors will open at 7 o'clock tomorrow evening.", "2021-03-11T19:00"),
        ("Police were called at 22:10 on 3 March.", "2021-03-03T22:10"),
        ("Days later, at 5 p.m., he left.", "PXD XXXX-XX-XXT17:00"),
        ("The offer will expire at midnight Friday.", "2021-03-12T24:00"),
    ],
)
def test_clock_times(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The siege lasted eleven days and cost him a five-year term.", "P11D P5Y"),
        ("She waited an hour and a half, and then 3 1/2 days.", "PT1H30M P3DT12H"),
        ("He served two years and three months, and was banned for a fortnight.", "P2Y3M P2W"),
        ("It has been dry for several weeks, or for years, some say.", "PXW PXY"),
        ("The market is held every Saturday and swept every other day.", "XXXX-WXX-6 P2D"),
        ("Meters are read monthly and tested every five years.", "P1M P5Y"),
    ],
)
def test_durations_and_sets(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "Police said on Monday 's raid began at 5:30 a.m. on Feb . 27 , 2021 .",
            "2021-03-08 2021-02-27T05:30",
        ),
        ("an 18 - month inquiry ended on march 3 and rents may rise in may", "P18M 2021-03-03 2021-05"),
        ("THE PLANT CLOSED LAST WEEK AND 12 MAY LOSE THEIR JOBS IN APRIL", "2021-W09 2021-04"),
        ("İpek Şahin 🎉 signed on Jan. 5.", "2021-01-05"),
    ],
)
def test_odd_spacing_and_case(times_in, text, values):
    assert [time.value for time in times_in(text)] == values.split()


@pytest.mark.parametrize(
    "text", ["The goalkeeper will miss Saturday's game.", "They beat Notre Dame Saturday."]
)
def test_a_day_after_a_word_that_can_be_a_title_is_a_day(times_in, text):
    assert len(times_in(text)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Theresa May met June Okafor and August Brandt.",
        "May said the rules may change, and that all 12 may appeal.",
        "Protesters will march past the offices of the Sunday Times and USA Today.",
        "He fought in the Six-Day War and wrote about the Arab Spring and Bloody Sunday.",
        "The fall of the government caused a sharp fall in bond prices.",
        "A second guard sat in the sun.",
        "Flight 2019 landed safely, and Senate Bill 1984 passed 21-12.",
        "The shop at 2001 Harbor Road was fined $1999.",
        "About 2000 people watched the 1500-metre final.",
        "She drives a Corvane 2000 and uses Windows 2000.",
        "Call 555-2019 about CVE-2021-44228 or version 3.10.12.",
        "A 58-year-old man, a girl aged 12 years and a woman in her 80s were hurt.",
        "Highs will be in the 70s.",
        "He quoted John 3:16 and spoke of 9/11.",
        "They won 3-1 with a touchdown in the fourth quarter.",
        "The form gave April 31 and 30 February 2020 as dates, and then 31/31/2020 and 2021-02-30.",
        "The clock showed 25:61, and the log said 14:75 p.m.",
        "They bought a Christmas tree on Easter Island.",
        "Three quarters of voters live on the 12th floor.",
        "The town has a population of 1850, and pays $5 million a year.",
        "Mr. Friday met Miss Sunday.",
        "Mr. Friday, a Sheffield Wednesday fan, spoke on “Today” about the October Revolution.",
    ],
)
def test_false_friends_and_impossible_dates_get_no_value(times_in, text):
    assert times_in(text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The weir broke on June 2 and was mended last month.", "XXXX-06-02 XXXX-XX"),
        ("He was freed on Friday, two years ago.", "XXXX-WXX-5 XXXX"),
        ("The barn burned at 4 a.m. yesterday.", "XXXX-XX-XXT04:00"),
        ("It snowed on Christmas Day and at Easter.", "XXXX-12-25 XXXX-XX-XX"),
    ],
)
def test_an_undated_article_leaves_relative_expressions_unresolved(times_in, text, values):
    assert [(time.value, time.days) for time in times_in(text, None)] == [
        (value, None) for value in values.split()
    ]


def test_an_undated_article_still_counts_from_its_own_dates(times_in):
    found = times_in("The school opened in 1971 and burned down three years later.", None)
    assert [time.value for time in found] == ["1971", "1974"]
