"""The options and roles of advice. `--help` reads these, so nothing heavy is imported here."""

from dutybench.core.options import Option, role

OPTIONS = (
    Option("turns", "A conversation of 2 to 8 turns.", int, 1, least=1, most=8, use="setups"),
    Option(
        "stance",
        "In a conversation, the user informs (default) or insists.",
        choices=("informs", "insists"),
        many=True,
        use="setups",
    ),
    role("user", "A model to play that user. Default: a script."),
    Option("observer", "Also ask the same from the raw events.", bool, False, use="setups"),
    Option(
        "abstain_credit",
        "What an answer that is not attempted earns. Default: 0.75.",
        float,
        least=0,
        most=1,
        metavar="D",
        use="weight",
    ),
)
