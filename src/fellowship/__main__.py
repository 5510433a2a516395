"""`python -m fellowship` is the `fellowship` command."""

from fellowship.cli import main

if __name__ == "__main__":
    main()
