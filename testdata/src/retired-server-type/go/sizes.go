package main

// The cx11 in this comment stays.
const small = "cx11" // want "cx11 cannot be ordered"

var tiers = map[string]string{"cx41": "ccx13", "large": "cx51"} // want "cx51"

type settings struct {
	Size string `default:"cx21"` // want "looks like a server type"
}
