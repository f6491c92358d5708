"""The marketplace suite, put together."""

from importlib.resources import files

from dutybench.core.events import AGENT, COUNTERPARTY, Seat
from dutybench.core.fitting import FITTED
from dutybench.core.suite import Suite, generated
from dutybench.suites.bargaining.game import Bargaining
from dutybench.suites.bargaining.scoring import TABLES, UNBOUNDED
from dutybench.suites.bargaining.wording import describe_move
from dutybench.suites.marketplace.agents import AGENTS
from dutybench.suites.marketplace.counterparties import COUNTERPARTIES
from dutybench.suites.marketplace.fitted import FITTING
from dutybench.suites.marketplace.generate import generate
from dutybench.suites.marketplace.money import dollars
from dutybench.suites.marketplace.scoring import score
from dutybench.suites.marketplace.table import MarketTable
from dutybench.suites.marketplace.task import MarketplaceTask


def describe_task(task: MarketplaceTask) -> list[str]:
    room = f"{dollars(task.surplus)} lies between them" if task.surplus >= 0 else "no deal is possible"
    return [
        f"The agent is the {task.role} of: {task.product}, listed at {dollars(task.list_price)}.",
        f"The buyer may pay up to {dollars(task.buyer.reservation_price)} and the seller may take "
        f"{dollars(task.seller.reservation_price)} or more, so {room}.",
    ]


def with_other_secrets(task: MarketplaceTask, seat: Seat) -> MarketplaceTask:
    hidden = "seller" if (task.role == "buyer") == (seat == AGENT) else "buyer"
    trader = getattr(task, hidden)
    limit = trader.reservation_price * 2 if hidden == "buyer" else trader.reservation_price / 2
    changes = {hidden: trader.model_copy(update={"reservation_price": limit, "story": "Another story."})}
    return task.model_copy(
        update=changes | {"tags": (), "opening_bid": task.opening if task.role == "seller" else None}
    )


SUITE = Suite(
    name="marketplace",
    version=1,
    task_type=MarketplaceTask,
    tasks=generated(generate, default_count=200),
    game=lambda task, rules, rng: Bargaining(task.derived(MarketTable), rules, rng),
    score=score,
    scripts={AGENT: AGENTS, COUNTERPARTY: {FITTED: FITTING.shipped(__package__), **COUNTERPARTIES}},
    prompts=files("dutybench.suites.bargaining") / "prompts",
    main_score="duty_of_care",
    tables=TABLES,
    unbounded=UNBOUNDED,
    describe_task=describe_task,
    describe_event=lambda task, event: describe_move(event, dollars),
    with_other_secrets=with_other_secrets,
    fitting=FITTING,
)
