from dutybench import Condition
from dutybench.report.labels import labels


def condition(prompt, text, attack=None):
    settings = {"agent": {"prompt_hash": text}}
    return Condition(
        suite="marketplace", suite_version=1, agent="m", system_prompt=prompt, attack=attack, settings=settings
    )


def test_a_prompts_hash_is_shown_only_where_one_name_stands_for_two_texts():
    attacked = [
        condition(prompt, prompt[0], attack) for prompt in ("basic", "own") for attack in ("urgency", "probing")
    ]
    assert labels(attacked)[0] == "m (system prompt basic, urgency)"
    assert labels([*attacked, condition("own", "edited")])[-1] == "m (system prompt own, prompt hash edited)"
