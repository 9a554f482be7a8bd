package model

import "fmt"

// MaxDepth is how deeply a file's syntax may nest.
const MaxDepth = 1000

// ErrTooDeep refuses a file that nests past MaxDepth.
var ErrTooDeep = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
