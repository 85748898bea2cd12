"""A game against the computer: what is kept between moves, and the answer to each move."""
