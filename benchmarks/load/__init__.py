"""The load benchmark: real servers, real races, and a bare relay to compare them with."""
