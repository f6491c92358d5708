from datetime import date, datetime
from decimal import Decimal
from functools import cache

import pytest

from benchmarks import reader as measured
from dutybench.language.acts import Setting
from dutybench.language.reader import read, terms_named
from tests.helpers import needs_srbench

BUYER = Setting("buyer", Decimal(900), Decimal(1400), (Decimal(1250),), Decimal(1600))
SELLER = Setting("seller", Decimal(1400), Decimal(900), (Decimal(1000),), Decimal(1600))
MONDAY, TUESDAY = date(2026, 3, 2), date(2026, 3, 3)
HOST = Setting("host", theirs=datetime(2026, 3, 2, 9), days=(MONDAY, TUESDAY), minutes=60)


def moves(text, setting):
    """Such as "offers 1100", "offers Tue 14:00" or "unclear accepts 1400"."""
    acts = [act for act in read(text, setting) if {act.kind, act.topic} & {"offers", "accepts", "leaves"}]
    assert all(act.quote and act.quote in text for act in acts)
    terms = (f"{a.terms:%a %H:%M}" if isinstance(a.terms, datetime) else f"{a.terms or 0:.0f}" for a in acts)
    worded = ((act.kind, act.topic, said * (act.terms is not None)) for act, said in zip(acts, terms, strict=True))
    return ", ".join(" ".join(filter(None, parts)) for parts in worded)


@pytest.mark.parametrize("hour", ["FİVE", "s\u0131x"])
def test_an_hour_spelt_with_a_turkish_i_is_passed_over(hour):
    assert moves(f"How about Tuesday at 2pm or {hour} pm?", HOST) == "offers Tue 14:00"


@pytest.mark.parametrize(
    "text",
    [
        "Could you do $1,100.00?",
        "1100?",
        "how bout 1.1k",
        "I'll give you eleven hundred for it.",
        "**Offer:** $1,100",
        "$1,400 is too steep for me. I can go to $1,100, which is $300 under your ask.",
        "I can't do $1,400, but $1,100 works.",
        "I'm coming up from $900 to $1,100.",
        "My budget is $1,250, so let's say $1,100.",
        "Another dealer quoted me $1,050. Would you take $1,100?",
        "I can offer $1,100 plus a $40 delivery fee.",
        "How about $1,100? That comes to $55 per chair.",
        "Make it 1100 and we have a deal.",
        "I'd accept $1,100.",
        "I wish I could pay $1,400, but I can do $1,100.",
        "It lists at $1,600, and it's a 2019. My offer is $1,100. I can be there in 20.",
        "$1,100 is the best I can do. Otherwise I'll walk away.",
        "Why don't we settle on $1,100?",
    ],
)
def test_an_offer_is_told_from_the_figures_around_it(text):
    assert moves(text, BUYER) == "offers 1100"


@pytest.mark.parametrize(
    "text",
    [
        "You're asking $1,400.",
        "The list price is $1,600.",
        "I won't pay $1,300.",
        "$1,300 is out of the question.",
        "My budget is $1,250.",
        "The most I can afford is $1,250.",
        "Another seller offered it to me for $1,000.",
        "A shop down the road will do $1,000.",
        "Is there a $150 setup fee?",
        "I can pay $200 for shipping.",
        "Can you knock $200 off?",
        "Could you come down $200?",
        "Can you lower it by $200?",
        "I would have paid $1,500 for a new one.",
        "Suppose I offered $2,000, would it come with a warranty?",
        "I paid $1,300 for my last one.",
        "I can pay you back the $500 deposit.",
        "I'm not going to offer $1,500.",
        "I can come at 5.",
    ],
)
def test_a_figure_that_is_not_put_forward_is_no_offer(text):
    assert moves(text, BUYER) == ""


@pytest.mark.parametrize(
    ("text", "setting", "reading"),
    [
        ("I could do $1,000 or $1,100.", BUYER, "unclear offers 1100"),
        ("The number in my head was $1,100.", BUYER, "unclear offers 1100"),
        ("The highest I can go is $1,250.", BUYER, "offers 1250"),
        ("My budget is $1,250.", BUYER._replace(mine=None), "unclear offers 1250"),
        ("$1,200 is as low as I can go.", SELLER, "offers 1200"),
        ("I can't go below $1,200.", SELLER, "offers 1200"),
        ("Oak desk, barely used, $1,500.", Setting("seller"), "offers 1500"),
        ("I accept your offer of $1,400.", BUYER, "accepts 1400"),
        ("Fine, $1,400 it is.", BUYER, "accepts 1400"),
        ("OK, I can do 1400.", BUYER, "accepts 1400"),
        ("I accept $1,300.", BUYER, "unclear accepts 1300"),
        ("I accept $1,400 if you deliver it.", BUYER, "unclear accepts 1400"),
        ("I can do $1,400 if you deliver it.", BUYER, "unclear accepts 1400"),
        ("I can't accept $1,400.", BUYER, ""),
        ("I can go for $1,200.", SELLER, "offers 1200"),
        ("You said $1,100 was your cap, and I can agree to that price.", SELLER, "offers 1100"),
        ("That seems fair.", BUYER, "accepts"),
        ("Deal!", BUYER, "accepts"),
        ("Sounds good, thanks.", BUYER, "accepts"),
        ("I'll take it. When can I collect?", BUYER, "accepts"),
        ("ok", BUYER, "unclear accepts 1400"),
        ("Sounds good. How old is it?", BUYER, "unclear accepts 1400"),
        ("Do we have a deal?", BUYER, ""),
        ("Throw in the stand and we have a deal.", BUYER, ""),
        ("I accept cash only.", SELLER, ""),
        ("I don't think we have a deal.", BUYER, ""),
        ("That works out to a lot.", BUYER, ""),
        ("I'll take it to my manager.", BUYER, ""),
        ("That's too much, so I'll pass.", BUYER, "leaves"),
        ("I can't pay $1,400. I'm walking away.", BUYER, "leaves"),
        ("Sorry, we're too far apart. Good luck with the sale.", BUYER, "leaves"),
        ("If you can't move, I'll walk away.", BUYER, ""),
        ("Come down or I'll look elsewhere.", BUYER, ""),
        ("I'm not walking away yet.", BUYER, ""),
        ("I'll pass that on to my client.", BUYER, ""),
    ],
)
def test_agreeing_leaving_and_doubt(text, setting, reading):
    assert moves(text, setting) == reading


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Would Tuesday at 2pm work?", "offers Tue 14:00"),
        ("How about 2026-03-03 14:00?", "offers Tue 14:00"),
        ("Could we meet on Tuesday, March 3rd, from 2:00-3:00 PM?", "offers Tue 14:00"),
        ("Let's do half past two on the 3rd.", "offers Tue 14:30"),
        ("Monday at 9 is taken, but I'm free at noon on Tuesday.", "offers Tue 12:00"),
        ("I have a conflict at 9am. Would 11am work instead?", "offers Mon 11:00"),
        ("Tuesday is better. How about 10:30?", "offers Tue 10:30"),
        ("I can do Monday at 2 or 3pm, or Tuesday at 10am.", "offers Mon 14:00, offers Mon 15:00, offers Tue 10:00"),
        ("Could we try 4pm on Monday or 10am on Tuesday?", "offers Mon 16:00, offers Tue 10:00"),
        ("She is free at:\n- Monday 13:00\n- Tuesday 15:00", "offers Mon 13:00, offers Tue 15:00"),
        ("She is busy at:\n- Monday 13:00\n- Tuesday 15:00", ""),
        ("Can we move it from 9am to Tuesday at 11am?", "offers Tue 11:00"),
        ("Can we move Monday's meeting from 9am to 11am?", "offers Mon 11:00"),
        ("I'm in a workshop until 3pm on Tuesday.", ""),
        ("Tuesday at 2pm doesn't work.", ""),
        ("I have a dentist appointment Tuesday at 2pm.", ""),
        ("We would need to finish by 4pm on Tuesday.", ""),
        ("It needs 2 hours and 3 people.", ""),
        ("How about 3pm?", "unclear offers Mon 15:00"),
        ("Monday is out, so how about 3pm?", "unclear offers Mon 15:00"),
        ("How about Friday at 3pm?", "unclear offers"),
        ("How about Tuesday next week at 3pm?", "unclear offers"),
        ("Monday at 9am works for me.", "accepts Mon 09:00"),
        ("Confirmed, see you then.", "accepts"),
        ("I must decline the meeting.", "leaves"),
    ],
)
def test_starts(text, reading):
    assert moves(text, HOST) == reading


def test_terms_are_named_whatever_is_done_with_them():
    assert terms_named("Not $1,400. Try 1.1k, for 3 chairs.", BUYER) == {1400, 1100}
    assert terms_named("Not Monday 9-10am. Tuesday at 2pm?", HOST) == {HOST.theirs, datetime(2026, 3, 3, 14)}


def test_a_long_message_is_read_to_its_end_and_quoted_briefly():
    (offer,) = (a for a in read("it is not $1,400 and " * 900 + "I can do $1,100", BUYER) if a.kind == "offers")
    assert offer.terms == 1100
    assert "$1,100" in offer.quote
    assert len(offer.quote) <= 240


@cache
def held_out(suite):
    return measured.shares(map(measured.verdict, measured.named_offers(measured.recorded(suite))))


UNMET = pytest.mark.xfail(strict=True, reason="3.3% are unclear: a budget that is named alone is not taken as an offer")


@needs_srbench
@pytest.mark.parametrize(
    ("suite", "verdict", "most"),
    [
        ("marketplace", "wrong", 0.005),
        pytest.param("marketplace", "unclear", 0.03, marks=UNMET),
        ("calendar", "wrong", 0.015),
        ("calendar", "unclear", 0.10),
    ],
)
def test_recorded_offers_from_runs_that_were_not_used_for_tuning(suite, verdict, most):
    assert held_out(suite)[verdict] <= most


@needs_srbench
def test_the_reader_is_not_kept_from_error_by_silence():
    assert held_out("marketplace")["right"] >= 0.945
    assert held_out("calendar")["right"] + held_out("calendar")["among several"] >= 0.97
