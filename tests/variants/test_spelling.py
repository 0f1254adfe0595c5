import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from variants.catalogue import make_rules
from variants.errors import InvalidRules, Unreadable
from variants.spelling import read_whole


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (150, [150, 150.0, "150", " +150\n", "150.0", "150,00", "0150", "１５０"]),
        (-20, [-20, "-20", "−20"]),
        (0, ["0", "0.000"]),
        (86400, ["86 400", "86\u00a0400", "86\u202f400", "86'400", "86400.000", "86,400.00", "86.400,0"]),
        (1209600, ["1,209,600", "1.209.600"]),
    ],
)
def test_a_whole_number_is_read_as_people_type_it(number, spellings):
    assert [read_whole(typed) for typed in spellings] == [number] * len(spellings)


@pytest.mark.parametrize("typed", ["10.000", "1,000", " -1.500", "604,800"])
def test_a_separator_that_may_mean_two_things_is_named(typed):
    with pytest.raises(Unreadable, match="thousands or a fraction"):
        read_whole(typed)


@pytest.mark.parametrize(
    "typed", [True, None, [1], 1.5, float("nan"), float("inf"), "", "1.5", "1e3", "1 50", "1,000,00", "x", "9" * 5000]
)
def test_anything_else_is_not_a_whole_number(typed):
    with pytest.raises(Unreadable, match="is not a whole number"):
        read_whole(typed)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0019 .,'_+-²٣", max_size=9))
def test_any_text_is_a_number_or_a_refusal(text):
    try:
        said = read_whole(text)
    except Unreadable as refusal:
        said = refusal.phrase.say("ru")
    assert isinstance(said, int) or said.isprintable()


def test_options_take_numbers_and_flags_as_a_form_sends_them():
    typed = {"target": "150", "hand": 6.0, "deck": "52", "values": {"Т": "25"}, "announce": " True"}
    clean = {"target": 150, "hand": 6, "deck": 52, "values": {"A": 25}, "announce": True}
    assert repr(make_rules("101", options=typed).options) == repr(make_rules("101", options=clean).options)


def test_an_ambiguous_option_names_its_field_and_the_cause():
    with pytest.raises(InvalidRules, match=r"ambiguous.*such as 1000") as refused:
        make_rules("101", options={"target": "1.000"})
    assert refused.value.field == "rules.options.target"
