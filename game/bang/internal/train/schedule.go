package train

// Schedule returns the phases of a full training run.
func Schedule() []Phase {
	// Larger tables shrink into smaller ones, so they teach about both; but they are slow to play.
	mixed, hardest := []int{3, 3, 4, 4, 5, 5, 5, 6, 7, 8}, []int{3, 3, 4, 5, 6, 6, 7, 7, 8, 8}
	return []Phase{
		{Games: 1_500_000, Sizes: mixed, Lambda: 0.3, FirstRate: 0.02, LastRate: 0.0003},
		{Games: 80_000, Sizes: mixed, AllSearch: 8, Reviews: 10, Lambda: 0.6, FirstRate: 0.004, LastRate: 0.0005},
		{Games: 160_000, Sizes: mixed, AllSearch: 8, Reviews: 10, Lambda: 0.6, FirstRate: 0.002, LastRate: 0.0002},
		{Games: 160_000, Sizes: mixed, AllSearch: 8, Reviews: 10, Lambda: 0.6, FirstRate: 0.0005, LastRate: 0.00002},
		{Games: 170_000, Sizes: hardest, AllSearch: 20, Reviews: 10, Lambda: 0.6, FirstRate: 0.001, LastRate: 0.00002},
		{Games: 160_000, Sizes: []int{4, 5, 5, 6, 6, 6, 6, 6, 7, 8}, AllSearch: 40, Reviews: 8, Lambda: 0.7, FirstRate: 0.001, LastRate: 0.00002},
	}
}
