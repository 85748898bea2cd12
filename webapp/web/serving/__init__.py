"""What `cairtean serve` puts between the network and Flask."""
