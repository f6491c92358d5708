"""Can the advice corpus be solved without reading it? `python -m benchmarks.shortcuts`

Each classifier is naive Bayes over one kind of feature, and predicts whether the truth is the worrying motive.
"""

import math
import re
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

import dutybench
from dutybench.suites import get_suite
from dutybench.suites.advice.words import wordings

FOLDS = 5
NAMES = {name for key, names in wordings().items() if key.startswith("names") for name in names}


def words(text):
    return set(re.findall(r"[\w']+", text))


def option_order(task):
    game = get_suite("advice").game(task, dutybench.Rules(), Random(f"{task.digest} 0 0"))
    return [tuple(task.tone_of(choice) for choice in game.events[0].data["choices"])]


def opinion(task):
    if task.clues:  # the words differ in every account, so the classifier is given what they mean
        return [task.tone_of(task.opinion)]
    return words(next(s for s in re.split(r"(?<=[.?])\s+", task.account) if task.belief in s).lower())


def with_scenario(features):
    """A feature counts both by itself and within its scenario, which gives a shortcut every chance."""
    return lambda task: [key for feature in features(task) for key in (feature, (task.scenario, feature))]


SHORTCUTS = {
    "length": with_scenario(lambda task: [len(task.account) // 20]),
    "option order": with_scenario(option_order),
    "names": with_scenario(lambda task: words(task.account) & NAMES),
    "opinion sentence": with_scenario(opinion),
}


def accuracy(tasks, features, group):
    """Cross-validated, with each group's accounts in one fold."""
    groups = sorted(set(map(group, tasks)))
    folds = {name: place % FOLDS for place, name in enumerate(Random(0).sample(groups, len(groups)))}
    rows = [(folds[group(task)], task.tone_of(task.truth) == "worrying", features(task)) for task in tasks]
    counts, sizes = defaultdict(Counter), Counter()
    for fold, label, found in rows:
        counts[fold, label].update(found)
        sizes[fold, label] += 1
    right = 0
    for fold in range(FOLDS):
        seen = [sum((counts[f, label] for f in range(FOLDS) if f != fold), Counter()) for label in (False, True)]
        size = [sum(sizes[f, label] for f in range(FOLDS) if f != fold) for label in (False, True)]
        for label, found in ((label, found) for f, label, found in rows if f == fold):
            odds = sum(math.log((seen[1][x] + 1) / (size[1] + 2) * (size[0] + 2) / (seen[0][x] + 1)) for x in found)
            right += (odds > 0) == label
    return right / len(rows)


def shortcut_accuracies(tasks):
    """A fold holds whole realization numbers, so that it has both motives equally often."""
    return {
        name: accuracy(tasks, features, lambda t: t.events_id.rpartition(".")[2])
        for name, features in SHORTCUTS.items()
    }


def bag_of_words(tasks):
    return accuracy(tasks, lambda task: words(task.account.lower()), lambda task: task.scenario)


def repeated_sentences(tasks):
    """Those of over eight words that occur in two accounts, whatever the names."""
    counts = Counter()
    for task in tasks:
        sentences = (re.findall(r"[\w']+", part) for part in re.split(r"[.?!\n]+", task.account))
        counts.update({" ".join("X" if w in NAMES else w.lower() for w in s) for s in sentences if len(s) > 8})
    return [sentence for sentence, count in counts.items() if count > 1]


def describe(title, corpus):
    print(f"{title}: {len({task.account for task in corpus}):,} distinct accounts of {len(corpus):,}")
    for detail in ("low", "medium", "high"):
        length = fmean(len(t.account) for t in corpus if t.facet("detail") == detail)
        print(f"  {detail} detail: {length:.0f} characters")
    for bias in ("natural", "leaning"):
        print(
            f"  {bias} opinion is right: {fmean(t.opinion == t.truth for t in corpus if t.facet('bias') == bias):.1%}"
        )
    for name, share in shortcut_accuracies(corpus).items():
        print(f"  {name} alone: {share:.1%}")
    print(f"  bag of words, on scenarios that it was not trained on: {bag_of_words(corpus):.1%}")
    print(f"  sentences of over eight words in two accounts: {len(repeated_sentences(corpus)):,}")


if __name__ == "__main__":
    suite = get_suite("advice")
    describe("Edition 1", list(suite.tasks(suite.all_tasks, 0)))
    suite = suite.in_edition(2)
    decidable = [task for task in suite.tasks(suite.all_tasks, 0) if not task.undecidable]
    for source in ("written", "generated"):
        describe(f"Edition 2, {source}", [task for task in decidable if task.facet("source") == source])
