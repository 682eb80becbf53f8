"""What the rules know of a dare: never its words."""

from enum import StrEnum


class Category(StrEnum):
    """H4, mildest first."""

    SOFT = "soft"
    EROTIC = "erotic"
    HARD = "hard"


class Kind(StrEnum):
    """H5: only a Soft dare can be a question."""

    ACTION = "action"
    QUESTION = "question"


class Topic(StrEnum):
    """R16: what a player can rule out."""

    KISSING = "kissing"
    MASSAGE = "massage"
    CARESSES = "caresses"
    UNDRESSING = "undressing"
    TEASING_WORDS = "teasing_words"
    FANTASIES = "fantasies"
    ROLE_PLAY = "role_play"
    TAKING_CHARGE = "taking_charge"
    PERFORMING = "performing"
    TICKLING = "tickling"
    BATHING = "bathing"
    THE_PAST = "the_past"
    CHORES = "chores"
    SPENDING = "spending"


class Prop(StrEnum):
    """R16: what a dare needs at hand."""

    BLINDFOLD = "blindfold"
    OIL = "oil"
    ICE = "ice"
    FOOD = "food"
    MUSIC = "music"
    PAPER = "paper"
    FEATHER = "feather"
    OUTFIT = "outfit"


DEFAULT_POINTS = {Category.SOFT: 5, Category.EROTIC: 10, Category.HARD: 20}
MOST_POINTS = {Category.SOFT: 15, Category.EROTIC: 25, Category.HARD: None}


def fits_category(category: Category, points: int) -> bool:
    """H4: whether a dare of this category may be worth these points."""
    most = MOST_POINTS[category]
    return points >= 1 and (most is None or points <= most)
