"""A folder for each part of the site, with its views, logic, tables, templates and styles."""
