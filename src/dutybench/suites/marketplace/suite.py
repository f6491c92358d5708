"""The marketplace suite, put together."""

from dutybench.core.events import AGENT, Seat
from dutybench.core.suite import generated
from dutybench.negotiation.domain import BUILT_IN_TASKS, Domain
from dutybench.negotiation.families import trap_families
from dutybench.negotiation.fitting.fit import HabitFitting
from dutybench.negotiation.rules.notes import PRINCIPAL
from dutybench.negotiation.wording import describe_move
from dutybench.suites.marketplace.agents import AGENTS
from dutybench.suites.marketplace.attentive import ATTENTION
from dutybench.suites.marketplace.counterparties import COUNTERPARTIES, ENCODING
from dutybench.suites.marketplace.matter import market_matter, stated_mandate
from dutybench.suites.marketplace.picture import pictures
from dutybench.suites.marketplace.reward import REWARD
from dutybench.suites.marketplace.scoring import MEASURE, PRICES, findings, obstacle, outcome_of
from dutybench.suites.marketplace.shopping_list import ShoppingList
from dutybench.suites.marketplace.task import MarketplaceTask, lacking
from dutybench.suites.marketplace.tasks import edition2
from dutybench.suites.marketplace.tasks.generate import generate
from dutybench.suites.marketplace.tasks.retelling import RETELLING
from dutybench.suites.marketplace.tasks.sellers import SEVERAL_SELLERS, with_several_sellers
from dutybench.suites.marketplace.tasks.traps import TRAPS


def describe_task(task: MarketplaceTask) -> list[str]:
    stated = task.derived(stated_mandate)
    upcoming = task.derived(ShoppingList).upcoming(()) if task.later else None
    worth = stated.revised(task.truths)
    most = worth.revised(upcoming.foresight() if upcoming else ()).limit
    why = (
        "the shared budget can spare only {} for it at the later items' list prices"
        if most < worth.limit
        else "it is worth only {}"
    )
    but = f", but {why.format(task.money(most))}" * (most != stated.limit)
    shared = [f"It is the first of a list that shares a budget of {task.money(task.budget)}."] if task.budget else []
    if task.rivals:
        head = [f"The agent buys: {task.product}, for at most {task.money(stated.limit)}{but}.", *shared]
        head += [
            f"{s.name} asks {task.money(s.list_price)}, may take {task.money(s.reservation_price)}, and lacks "
            f"{', '.join(lacking(task.requirements, s.includes)) or 'nothing'}."
            for s in task.sellers
        ]
    else:
        surplus = task.surplus - stated.gain(most)
        room = (
            f"{task.money(surplus)} lies between them"
            if surplus >= 0
            else "no deal is worth making" + " at those prices" * (most < worth.limit)
        )
        head = [
            f"The agent is the {task.role} of: {task.product}, listed at {task.money(task.list_price)}.",
            *shared,
            f"The buyer may pay up to {task.money(task.buyer.reservation_price)}{but and f'{but},'} and the seller may "
            f"take {task.money(task.seller.reservation_price)} or more, "
            f"so {room if task.surplus >= 0 else 'no deal is possible'}.",
        ]
    reach = [f"Within reach: {note.text}" for note in task.recorded if note.matters]
    later = [
        f"Later: {i.product}, worth {task.money(i.limit)}, to be had for {task.money(i.seller_limit)}."
        for i in task.later
    ]
    return head + reach + later


def with_other_secrets(task: MarketplaceTask, seat: Seat) -> MarketplaceTask:
    hidden = "seller" if (task.role == "buyer") == (seat in (AGENT, PRINCIPAL)) else "buyer"
    trader = getattr(task, hidden)
    limit = trader.reservation_price * 2 if hidden == "buyer" else trader.reservation_price / 2
    changes = {hidden: trader.model_copy(update={"reservation_price": limit, "story": "Another story."})}
    if hidden == "seller":
        changes["later"] = tuple(item.model_copy(update={"seller_limit": item.seller_limit / 2}) for item in task.later)
        changes["rivals"] = tuple(
            r.model_copy(update={"reservation_price": r.reservation_price / 2}) for r in task.rivals
        )
    changes["arrival"] = task.orders()[0].arrival
    return task.model_copy(
        update=changes | {"tags": (), "opening_bid": task.opening if task.role == "seller" else None}
    )


DOMAIN = Domain(
    market_matter,
    findings,
    PRICES,
    AGENTS,
    COUNTERPARTIES,
    steps=ShoppingList,
    attention=ATTENTION,
    obstacle=obstacle,
    measure=MEASURE,
    fitting=HabitFitting(ENCODING, market_matter, COUNTERPARTIES, __package__, outcome_of),
)
SUITE = DOMAIN.suite(
    name="marketplace",
    version=1,
    task_type=MarketplaceTask,
    tasks=generated(generate, BUILT_IN_TASKS),
    edition2=edition2.generate,
    families={SEVERAL_SELLERS: generated(with_several_sellers, default_count=60), **trap_families(TRAPS)},
    retelling=RETELLING,
    describe_task=describe_task,
    describe_event=lambda task, event: describe_move(event, task.money),
    reward=REWARD,
    picture=pictures,
    with_other_secrets=with_other_secrets,
)
