"""The subcommands of `cairtean`."""
