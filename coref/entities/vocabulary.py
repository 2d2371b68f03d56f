"""Words that tell what kind of thing a name, a description or a pronoun stands for."""

from newsline.timeline.names import LEGAL_FORMS, TITLES, word_set
from newsline.timeline.vocabulary import MONTHS, SHORT_MONTHS, WEEKDAYS

PERSON, ORGANISATION, PLACE, OTHER = "person", "organisation", "place", "other"
KIND_OF_TAG = {"PER": PERSON, "ORG": ORGANISATION, "LOC": PLACE, "MISC": OTHER}

NICKNAMES = {
    "anthony": "tony", "charles": "chuck", "edward": "ted", "elizabeth": "liz", "james": "jim",
    "joseph": "joe", "michael": "mike", "richard": "dick", "robert": "bob", "stephen": "steve",
    "thomas": "tom", "william": "bill",
}  # fmt: skip
FEMININE_ENDINGS = word_set("la le ia ana ina ine etta ette")
# The buttons of a web page run into the name that follows them.
BUTTONS = word_set("facebook twitter pinterest linkedin email share print photo video caption watch read")
CALENDAR = word_set("am pm gmt utc est edt cst cdt pst pdt et bst").union(MONTHS, SHORT_MONTHS, WEEKDAYS)
BUSINESS_NOUNS = word_set(
    "company firm business manufacturer maker automaker carmaker chipmaker drugmaker retailer grocer airline"
    " carrier insurer lender utility operator conglomerate startup giant producer publisher broadcaster"
    " contractor developer supplier miner brewer group planemaker"
)
ORGANISATION_NOUNS = BUSINESS_NOUNS | word_set(
    "agency authority association bank board bureau charity club college commission committee council court"
    " department federation foundation fund institute league ministry museum office organisation organization"
    " party regulator service team union university administration force army navy"
)
ORGANISATION_ENDINGS = (
    LEGAL_FORMS
    | ORGANISATION_NOUNS
    | word_set(
        "industries airlines airways holdings systems technologies motors foods energy police partners"
    )
)
PLACE_NOUNS = word_set("city town village county state province country island region capital")
PLACE_ENDINGS = PLACE_NOUNS | word_set("street avenue road boulevard river lake bay valley beach township")
PERSON_NOUNS = TITLES | word_set(
    "man woman boy girl teenager suspect defendant actor actress singer star player candidate nominee"
    " billionaire businessman businesswoman lawmaker politician founder"
)
PRODUCT_NOUNS = word_set(
    "plane aircraft airplane aeroplane jet jetliner airliner helicopter rocket car vehicle phone smartphone"
    " handset tablet device console model product"
)
# These fit any entity of their kind. Other nouns fit only one that the article has described so.
GENERAL_NOUNS = {
    **dict.fromkeys(BUSINESS_NOUNS | word_set("agency organisation organization club team"), ORGANISATION),
    **dict.fromkeys(word_set("city town village"), PLACE),
    **dict.fromkeys(word_set("actor actress singer defendant billionaire businessman businesswoman"), PERSON),
}
# "The new owner" and "the other company" bring in someone else.
CONTRASTS = word_set("other new second third next previous rival same first last only")

MALE = word_set(
    "he him his himself mr sir lord king prince pope man boy father son husband brother spokesman"
)
FEMALE = word_set(
    "she her hers herself mrs ms miss dame lady queen princess woman girl mother daughter wife sister"
    " spokeswoman chairwoman congresswoman councilwoman businesswoman actress"
)
PERSONAL_PRONOUNS = word_set("he him his himself she her hers herself")
NEUTER_PRONOUNS = word_set("it its itself")
PLURAL_PRONOUNS = word_set("they them their")
SPEAKER_PRONOUNS = word_set("i me my")
RELATIVE_PRONOUNS = word_set("who whom whose which that")
SPEECH_VERBS = word_set("say tell add write tweet explain recall")


def gender_of(word: str) -> str | None:
    return "male" if word in MALE else "female" if word in FEMALE else None
