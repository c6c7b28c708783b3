"""A problem's programs, packed for exports to run on another machine."""
