"""What leaves the site as a file or on paper."""
