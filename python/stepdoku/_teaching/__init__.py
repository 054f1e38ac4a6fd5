"""The textbook searches, and a grid as a SAT or exact cover problem."""
