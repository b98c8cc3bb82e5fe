from benedect.cli import main

main()
