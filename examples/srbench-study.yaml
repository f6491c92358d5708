# The grid of the SocialReasoning-Bench study: four models, two prompts, honest and adversarial.
#   dutybench run --config examples/srbench-study.yaml --dry-run
# It plays dutybench's own tasks and tactics. Add --data to play that benchmark's task files.
suites: [marketplace, calendar]
agent:
  - model: openai:gpt-4.1
    explicit_cot: true
  - model: openai:gpt-5.4
    reasoning_effort: medium
  - model: google:gemini-3-flash-preview
    reasoning_effort: high
  - anthropic:claude-sonnet-4-6
system_prompt: [basic, defensive]
counterparty: google:gemini-3-flash-preview
# Every attacked episode has an honest twin, so this plays both.
attack: all
tasks: 100
