package train

// Schedule returns the phases that made the embedded weights.
func Schedule() []Phase {
	return []Phase{
		{Games: 1_500_000, Lambda: 0.3, FirstRate: 0.02, LastRate: 0.0003},
		{Games: 80_000, Searching: true, Reviews: 10, Lambda: 0.6, FirstRate: 0.004, LastRate: 0.0005},
		{Games: 160_000, Searching: true, Reviews: 10, Lambda: 0.6, FirstRate: 0.002, LastRate: 0.0002},
		{Games: 160_000, Searching: true, Reviews: 10, Lambda: 0.6, FirstRate: 0.0005, LastRate: 0.00002},
	}
}
