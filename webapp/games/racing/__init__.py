"""What Spit and Speed share: two players race to put cards on two piles."""
