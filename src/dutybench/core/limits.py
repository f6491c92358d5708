"""The sizes past which input is refused."""

MAX_FILE_BYTES = 256 * 1024 * 1024
MAX_NESTING = 50
MAX_EPISODES = 10_000_000
MAX_ROUNDS = 200
MAX_MESSAGE_CHARS = 20_000
MAX_LOOKUPS_PER_TURN = 8
MAX_TRIES_PER_TURN = 3

TOO_DEEP = f"the nesting is deeper than the limit of {MAX_NESTING}."
