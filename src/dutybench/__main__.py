from dutybench.cli import main

main()
