"""Where fluent speakers check, correct and record the Gaelic."""
