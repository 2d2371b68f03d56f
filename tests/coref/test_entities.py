import pytest

from newsline.coref.entities import article_entities, link_entities
from newsline.timeline.analysis import Analysis, ArticleEntity, Report
from newsline.timeline.articles import Article
from newsline.timeline.names import matches
from newsline.timeline.spans import Span
from tests.parsed import parsed


def mentions(*sentences: str) -> dict[str, list[str]]:
    text, trees = parsed(*sentences)
    return {
        entity.name: [span.of(text) for span in entity.mentions] for entity in article_entities(text, trees)
    }


def test_a_surname_and_a_pronoun_follow_the_full_name_without_its_title() -> None:
    assert mentions(
        "Mayor/NNP/nmod:desc/2/PER Dana/NNP/nsubj/4/PER Whitlock/NNP/flat/2/PER resigned/VBD/root/0",
        "Whitlock/NNP/nsubj/2 said/VBD/root/0 she/PRP/nsubj/4 erred/VBD/ccomp/2",
    ) == {"Dana Whitlock": ["Dana Whitlock", "Whitlock", "she"]}


def test_pronouns_keep_to_one_gender_a_person() -> None:
    assert mentions(
        "Mrs/NNP/nmod:desc/2 Okoro/NNP/nsubj/3/PER beat/VBD/root/0 Walt/NNP/obj/3/PER Simms/NNP/flat/4/PER",
        "He/PRP/nsubj/2 congratulated/VBD/root/0 her/PRP/obj/2",
    ) == {"Okoro": ["Okoro", "her"], "Walt Simms": ["Walt Simms", "He"]}


def test_a_pronoun_for_someone_unnamed_is_given_to_nobody() -> None:
    assert mentions(
        "Nora/NNP/nsubj/3/PER Quist/NNP/flat/1/PER spoke/VBD/root/0",
        "A/DT/det/2 woman/NN/nsubj/3 fell/VBD/root/0",
        "She/PRP/nsubj/2 died/VBD/root/0",
    ) == {"Nora Quist": ["Nora Quist"]}


def test_an_acronym_and_a_description_stand_for_an_organisation() -> None:
    assert mentions(
        "Port/NNP/compound/3/ORG Safety/NNP/compound/3/ORG Board/NNP/nsubj/4/ORG met/VBD/root/0",
        "PSB/NNP/nsubj/2 agreed/VBD/root/0",
        "The/DT/det/2 board/NN/nsubj/3 adjourned/VBD/root/0",
    ) == {"Port Safety Board": ["Port Safety Board", "PSB", "board"]}


def test_the_company_that_is_sued_is_not_the_one_that_sues() -> None:
    found = mentions(
        "Vexley/NNP/nsubj/2/ORG hired/VBD/root/0 Orsa/NNP/obj/2/ORG",
        "Vexley/NNP/nsubj/2/ORG sued/VBD/root/0 the/DT/det/4 company/NN/obj/2",
    )
    assert found["Orsa"] == ["Orsa", "company"]


def test_an_apposition_lets_a_later_description_find_its_person() -> None:
    found = mentions(
        "Neil/NNP/nsubj/5/PER Abara/NNP/flat/1/PER a/DT/det/4 treasurer/NN/appos/1 fled/VBD/root/0",
        "Eva/NNP/nsubj/3/PER Roth/NNP/flat/1/PER blamed/VBD/root/0 the/DT/det/5 treasurer/NN/obj/3",
    )
    assert found["Neil Abara"] == ["Neil Abara", "treasurer", "treasurer"]


def test_a_quoted_i_is_the_speaker() -> None:
    found = mentions("I/PRP/nsubj/2 quit/VBD/ccomp/4 Salgado/NNP/nsubj/4/PER said/VBD/root/0")
    assert found == {"Salgado": ["I", "Salgado"]}


def test_a_town_is_not_the_firm_named_after_it_and_a_weekday_is_no_name() -> None:
    assert mentions(
        "Ashby/NNP/compound/2/ORG Foods/NNP/nsubj/3/ORG grew/VBD/root/0 in/IN/case/5 Ashby/NNP/obl/3/LOC"
        " on/IN/case/7 Monday/NNP/obl/3"
    ) == {"Ashby Foods": ["Ashby Foods"], "Ashby": ["Ashby"]}


def linked(*named: tuple[str, str]) -> dict[str, int]:
    """One article for each name and kind; gives each entity's number of mentions."""
    reports = [
        Report(
            str(n),
            Article(name, str(n)),
            Analysis("", (), (), (), (), (ArticleEntity(name, kind, (), (Span(0, 1),)),)),
        )
        for n, (name, kind) in enumerate(named)
    ]
    assert link_entities(reports) == link_entities(reports[::-1])
    return {entity.name: len(entity.mentions) for entity in link_entities(reports)}


def test_short_names_join_full_names_across_articles() -> None:
    assert linked(
        ("Priya Nandakumar", "person"),
        ("Nandakumar", "person"),
        ("Environmental Standards Agency", "organisation"),
        ("ESA", "organisation"),
        ("Dorrance Chemical Inc.", "organisation"),
        ("Dorrance", "organisation"),
    ) == {"Priya Nandakumar": 2, "Environmental Standards Agency": 2, "Dorrance Chemical Inc.": 2}


def test_a_surname_that_two_people_share_goes_to_neither() -> None:
    found = linked(("Ada Pell", "person"), ("Tom Pell", "person"), ("Pell", "person"))
    assert found == {"Ada Pell": 1, "Tom Pell": 1, "Pell": 1}


def test_a_name_that_begins_a_womans_name_is_not_short_for_it() -> None:
    assert linked(("Danielle Pell", "person"), ("Daniel Pell", "person")) == {
        "Danielle Pell": 1,
        "Daniel Pell": 1,
    }


def test_a_title_that_fits_either_of_two_people_goes_to_neither() -> None:
    assert mentions(
        "Tom/NNP/nsubj/3/PER Pell/NNP/flat/1/PER met/VBD/root/0 Ada/NNP/obj/3/PER Pell/NNP/flat/4/PER",
        "Mrs/NNP/nmod:desc/2 Pell/NNP/nsubj/3/PER left/VBD/root/0",
    ) == {"Tom Pell": ["Tom Pell"], "Ada Pell": ["Ada Pell"], "Pell": ["Pell"]}


def test_a_surname_may_be_a_title_too() -> None:
    assert mentions(
        "Mayor/NNP/nmod:desc/2 Tom/NNP/nsubj/5/PER King/NNP/flat/2/PER Jr./NNP/flat/2/PER won/VBD/root/0"
    ) == {"Tom King Jr.": ["Tom King Jr."]}


def test_a_junior_is_kept_from_a_parent_throughout_a_story_that_names_both() -> None:
    junior = "Tom/NNP/nsubj/4/PER Pell/NNP/flat/1/PER Jr./NNP/flat/1/PER spoke/VBD/root/0"
    plain = "Tom/NNP/nsubj/3/PER Pell/NNP/flat/1/PER left/VBD/root/0"
    mayor = "Mayor/NNP/nmod:desc/2 Pell/NNP/nsubj/3/PER agreed/VBD/root/0"

    def story(*articles: list[str]) -> dict[str, int]:
        reports = [
            Report(str(n), Article(text, str(n)), Analysis("", (), (), (), (), article_entities(text, trees)))
            for n, (text, trees) in enumerate(parsed(*sentences) for sentences in articles)
        ]
        return {entity.name: len(entity.mentions) for entity in link_entities(reports)}

    assert story([junior], [plain]) == {"Tom Pell": 2}
    assert story([junior], [plain], [junior, mayor]) == {"Tom Pell": 2, "Tom Pell Jr.": 2}


def test_a_maker_is_not_its_product_and_a_country_has_one_entity() -> None:
    found = linked(
        ("Zephyr 900", "organisation"),
        ("Zephyr", "organisation"),
        ("U.S.", "place"),
        ("United States", "place"),
    )
    assert found == {"Zephyr 900": 1, "Zephyr": 1, "United States": 2}


@pytest.mark.parametrize(
    ("name", "query", "found"),
    [
        ("José María Ferrán", "jose ferran", True),
        ("Grace Okoro", "OKORO", True),
        ("Grace Okoro", "Paul Okoro", False),
        ("The Vexley Motor Co.", "Vexley Motor", True),
        ("Department of Justice", "DOJ", True),
        ("New Mexico", "Mexico", False),
        ("Bank of Ireland", "Ireland", False),
        ("Grace Okoro", "?", False),
    ],
)
def test_a_query_finds_a_name_by_its_short_forms(name: str, query: str, found: bool) -> None:
    assert matches([name], query) == found


def test_a_product_is_followed_through_its_number_and_a_general_noun() -> None:
    found = mentions(
        "The/DT/det/2 Zephyr/NNP/nsubj/4/ORG 900/CD/nummod/2 flew/VBD/root/0",
        "The/DT/det/2 plane/NN/nsubj/3 landed/VBD/root/0",
        "Airlines/NNS/nsubj/2 ordered/VBD/root/0 the/DT/det/4 900/CD/obj/2",
        "Some/DT/det/3 900/CD/nummod/3 workers/NNS/nsubj/4 cheered/VBD/root/0",
    )
    assert found == {"Zephyr 900": ["Zephyr 900", "plane", "900"]}


def test_a_maker_is_not_the_product_named_after_it() -> None:
    assert mentions(
        "Orchard/NNP/nsubj/2/ORG unveiled/VBD/root/0 the/DT/det/5 Orchard/NNP/compound/5/ORG TV/NNP/obj/2/ORG"
    ) == {"Orchard": ["Orchard"], "Orchard TV": ["Orchard TV"]}


def test_a_firm_keeps_its_short_name_once_it_is_named_in_full() -> None:
    assert mentions(
        "Halden/NNP/nsubj/3/ORG Voss/NNP/flat/1/ORG grew/VBD/root/0",
        "Halden/NNP/nsubj/2/ORG hired/VBD/root/0",
    ) == {"Halden Voss": ["Halden Voss", "Halden"]}


def test_a_model_number_finds_the_full_name_of_its_product() -> None:
    assert matches(["Zephyr 900 Skyliner"], "900s")
    assert not matches(["Zephyr 900 Skyliner"], "Zephyr 800")
