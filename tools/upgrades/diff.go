package main

// commonLines gives each new line its index among the old ones, or -1, by Myers' shortest edit script.
// The diff libraries at hand give up on long scripts, which would call untouched lines changed.
func commonLines(old, now []string) []int {
	// reach[d][i] is how many old lines a path has passed after d edits, of which i are deletions.
	var reach [][]int
	for d := 0; ; d++ {
		reach = append(reach, make([]int, d+1))
		for i := range d + 1 {
			x, _ := lastEdit(reach, d, i)
			shift := d - 2*i
			for x < len(old) && x+shift < len(now) && old[x] == now[x+shift] {
				x++
			}
			reach[d][i] = x
			if x == len(old) && x+shift == len(now) {
				return traceBack(reach, i, len(now))
			}
		}
	}
}

// lastEdit returns where a path stands after its last edit, and the path that it continues.
func lastEdit(reach [][]int, d, i int) (x, previous int) {
	switch {
	case d == 0:
		return 0, 0
	case i == 0 || i < d && reach[d-1][i-1] < reach[d-1][i]:
		return reach[d-1][i], i
	}
	return reach[d-1][i-1] + 1, i - 1
}

func traceBack(reach [][]int, i, length int) []int {
	origins := make([]int, length)
	for y := range origins {
		origins[y] = -1
	}
	for d := len(reach) - 1; d >= 0; d-- {
		start, previous := lastEdit(reach, d, i)
		for x := start; x < reach[d][i]; x++ {
			origins[x+d-2*i] = x
		}
		i = previous
	}
	return origins
}
