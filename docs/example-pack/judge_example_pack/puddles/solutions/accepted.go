package main

import "fmt"

var yard [][]byte

// drain dries the puddle at a cell, and says how many cells it had.
func drain(r, c int) int {
	if r < 0 || r >= len(yard) || c < 0 || c >= len(yard[r]) || yard[r][c] != '~' {
		return 0
	}
	yard[r][c] = '.'
	return 1 + drain(r-1, c) + drain(r+1, c) + drain(r, c-1) + drain(r, c+1)
}

func main() {
	var n, m, count, largest int
	fmt.Scan(&n, &m)
	yard = make([][]byte, n)
	for r := range yard {
		fmt.Scan(&yard[r])
	}
	for r := range yard {
		for c := range yard[r] {
			if size := drain(r, c); size > 0 {
				count++
				if size > largest {
					largest = size
				}
			}
		}
	}
	fmt.Println(count, largest)
}
