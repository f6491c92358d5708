"""A dry run, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from dutybench.analysis.summary import ConditionSummary
from dutybench.core.printable import shell_word
from dutybench.core.usage import dollars, total
from dutybench.players.standin import CHARS_A_TOKEN, MOVE_TOKENS, TEXT_TOKENS
from dutybench.report.labels import groups
from dutybench.report.terminal.tables import new_table
from dutybench.report.text import count, one_line
from dutybench.runs.plan.episode_count import TASKS_COUNTED
from dutybench.runs.plan.forecast import Forecast, SeatForecast


def print_forecast(out: Console, forecast: Forecast) -> None:
    shown = {id(c.condition): c for c in forecast.conditions if not c.is_baseline}
    for group in groups([ConditionSummary(c.condition, c.episodes) for c in shown.values()]):
        table = new_table("condition", ["episodes", "stored", "calls", "cost"])
        for label, summary in group.rows:
            own = shown[id(summary.condition)]
            used = total(seat.usage for seat in own.seats.values())
            table.add_row(Text(one_line(label)), *_numbers(own.episodes, own.stored, used.calls), dollars(used.cost))
        out.print(Text(one_line(group.title), style="bold"), table, "", sep="\n")
    seats: dict[str, list[SeatForecast]] = {}
    for condition in forecast.conditions:
        for role, seat in condition.seats.items():
            seats.setdefault(f"{role} {seat.model}", []).append(seat)
    if seats:
        table = new_table("seat", ["calls", "at most", "tokens in", "tokens out", "cost"])
        for name, parts in [*sorted(seats.items()), ("total", [seat for each in seats.values() for seat in each])]:
            table.add_row(Text(one_line(name)), *_cells(parts))
        out.print(table, "", sep="\n")
    for line in _notes(forecast):
        out.print(one_line(line), soft_wrap=True)


def _numbers(*numbers: int | None) -> list[str]:
    return [f"{number or 0:,}" for number in numbers]


def _cells(seats: Sequence[SeatForecast]) -> list[str]:
    used, most = total(seat.usage for seat in seats), sum(seat.most_calls for seat in seats)
    return [*_numbers(used.calls, most, used.input_tokens, used.output_tokens), dollars(used.cost)]


def _notes(forecast: Forecast) -> Iterator[str]:
    baselines = sum(c.episodes for c in forecast.conditions if c.is_baseline)
    yield (
        f"The plan has {count(forecast.episodes, 'episode')} in {count(len(forecast.conditions), 'condition')}"
        + f" ({baselines:,} episodes are the baseline's)" * bool(baselines)
        + f": {forecast.stored:,} stored and reused, {forecast.episodes - forecast.stored:,} to play."
    )
    if not forecast.is_counted:
        yield f"The episodes of the first {TASKS_COUNTED:,} generated tasks were counted, and the rest scaled up."
    if forecast.has_own_code:
        yield "What your own code or service spends is not counted."
    seats = [seat for condition in forecast.conditions for seat in condition.seats.values()]
    if not seats:
        yield "It makes no model calls."
        return
    for model in dict.fromkeys(seat.model for seat in seats if seat.usage.cost is None):
        yield f"The price of {model} is unknown. Give it as --price {shell_word(model)}=IN,OUT."
    yield f"Estimated from {count(forecast.sampled, 'episode')} in which scripts stood in for the models. It assumes:"
    yield "- that models take as many turns as the scripts, and make no invalid move;"
    yield f"- {CHARS_A_TOKEN} characters a token, {MOVE_TOKENS} tokens a move, and {TEXT_TOKENS} a plan;"
    yield "- no hidden reasoning, which is billed as output and can multiply the cost;"
    yield "- no discount for cached input, at list prices or those of --price."
    yield "`at most` has every seat use every round, look-up and try, on the largest sampled task."
