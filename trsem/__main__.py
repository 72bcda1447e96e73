"""`python -m trsem`, for when the `trsem` script is not on the path."""

from trsem.cli import main

main()
