# The studio program.
