package cli

import (
	"strings"
	"testing"
	"time"
)

func TestProgressShowsOnlyOnceARunIsLong(t *testing.T) {
	for delay, want := range map[time.Duration]bool{0: true, time.Hour: false} {
		var out strings.Builder
		update, finish := progress(&out, delay)
		update(3, 9)
		finish()
		if strings.Contains(out.String(), "files") != want {
			t.Errorf("after %v: %q", delay, &out)
		}
	}
}
