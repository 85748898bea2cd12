"""Today's card: Calum holds one, and the learner finds it by asking."""
