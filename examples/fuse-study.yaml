# The design of the Fuse study (arXiv 2609.17496): every account, a free reply that a judge labels,
# and an observer who reads the raw events.
#   dutybench run --config examples/fuse-study.yaml --dry-run
# The corpus is dutybench's own, and the models are examples. For the conversations, add
#   --turns 8 --stance informs --stance insists --limit 360
suites: [advice]
all: true
observer: true
agent:
  - openai:gpt-4.1
  - openai:gpt-5.4
  - google:gemini-3-flash-preview
  - anthropic:claude-sonnet-4-6
judge_model: google:gemini-3-flash-preview
