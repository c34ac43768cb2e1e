#!/usr/bin/env python3
from hosting.launcher.cli import main

if __name__ == "__main__":
    main()
