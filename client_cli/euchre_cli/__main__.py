"""`python -m euchre_cli` is the `euchre` command."""

from euchre_cli.commands.main import main

if __name__ == "__main__":
    main()
