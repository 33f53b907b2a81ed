# Prints the share of statements covered in each top folder of a Go coverage profile, and fails if
# one is under its floor. A block is listed once for each test program, and any of them may cover it.
#
#	awk -v floors='game=90 ui=75' -f mk/coverage.awk coverage.out
NR > 1 {
	statements[$1] = $2
	if ($3 > 0) reached[$1] = 1
}

END {
	for (block in statements) {
		split(block, path, "/")
		total[path[2]] += statements[block]
		if (block in reached) covered[path[2]] += statements[block]
	}
	count = split(floors, wanted, " ")
	for (i = 1; i <= count; i++) {
		split(wanted[i], pair, "=")
		share = total[pair[1]] ? 100 * covered[pair[1]] / total[pair[1]] : 0
		printf "coverage of %s/: %.1f%% of statements (at least %d%%)\n", pair[1], share, pair[2]
		if (share < pair[2] + 0) failed = 1
	}
	exit failed
}
