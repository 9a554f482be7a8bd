package engine_test

import (
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func TestARefusedFileIsParsedOnce(t *testing.T) {
	const retired = "import pulumi_hcloud as h\nh.Server('s', server_type='ccx11')\n"
	var attempts atomic.Int32
	read := func(text *source.File) (*model.File, error) {
		if filepath.Base(text.Path) != "bad.py" {
			return lang.Read(text)
		}
		attempts.Add(1)
		return nil, model.ErrTooDeep
	}
	dir := fixture.Files{"bad.py": retired, "good.py": retired}.Write(t)
	result, err := engine.Run(engine.Config{Tree: &project.Tree{}, Paths: []string{dir}, Rules: analyzers.Rules(), Read: read, Today: time.Now(), Fix: true, MaxSafety: rule.Unsafe})
	fixture.Must(t, err)
	if len(result.Rewrites) != 1 || attempts.Load() != 1 {
		t.Errorf("%d files were fixed, and the refused one was parsed %d times", len(result.Rewrites), attempts.Load())
	}
}
