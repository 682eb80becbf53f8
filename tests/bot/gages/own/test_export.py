from io import BytesIO

from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bot.files.text import tidy
from bot.gages.own.dares import Draft
from bot.gages.own.export import export_dares
from bot.gages.own.reading import read_dares
from bot.words import LANGUAGES, words_for
from rules.gages.dares import Category, Kind, Prop, Topic
from tests.support.deck_files import SHEET, parts_of

TRAPS = ["=1+1", "<b>a</b> &amp;", '"a', "1. a", "Soft", "Dare", "007", "#N/A", "_x000A_", "a\nb?"]
TEXTS = (st.sampled_from(TRAPS) | st.text(max_size=30)).map(tidy).filter(bool)
DARES = st.builds(
    Draft.as_dare,
    st.builds(
        Draft,
        text=TEXTS,
        english=st.just("") | TEXTS,
        kind=st.sampled_from(Kind),
        points=st.integers(1, 15),
        topics=st.frozensets(st.sampled_from(Topic)),
        props=st.frozensets(st.sampled_from(Prop)),
        seconds=st.none() | st.integers(1, 86_400),
        takes_days=st.booleans(),
        at_distance=st.booleans(),
    ),
    st.sampled_from(Category),
)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(DARES, max_size=6, unique_by=lambda dare: dare.id), st.sampled_from(LANGUAGES))
@example([Draft(text=text).as_dare(Category.SOFT) for text in TRAPS], "fr")
def test_an_export_imports_back_unchanged(dares, language):
    reading = read_dares("hot truths.xlsx", export_dares(dares, words_for(language)))
    outcome = reading.outcome()
    assert (list(outcome.dares), outcome.left_out) == (dares, ())
    assert (reading.to_ask, reading.notes) == ([], ())


def test_a_formula_is_exported_as_text_with_its_accents():
    data = export_dares([Draft(text="=1+1 été").as_dare(Category.SOFT)], words_for("fr"))
    cell = load_workbook(BytesIO(data)).active["C2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1 été", "s", True)
    assert b"<f>" not in parts_of(data)[SHEET]
