"""Ways to drive the product from outside, which the tests, the benchmarks and the scripts share."""
