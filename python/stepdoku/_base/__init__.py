"""What every other folder uses: the errors, argument conversion, and the loop that runs jobs."""
