package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const progressDelay = time.Second

// session is one run of check, fix or upgrade, from its start to its exit code.
type session struct {
	*app
	*options
	config engine.Config
	// piped is the file that was read from standard input, or nil.
	piped *source.File
	// command applies this run's fixes, and steps follow it.
	command string
	steps   []string
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColor(w io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && (isTerminal(w) || os.Getenv("FORCE_COLOR") != "")
}

func (s *session) run() (*engine.Result, error) {
	config := s.config
	if isTerminal(s.stderr) {
		var finish func()
		config.Progress, finish = progress(s.stderr, progressDelay)
		defer finish()
	}
	result, err := engine.Run(config)
	if err != nil {
		return nil, shortened(err)
	}
	result.CheckPulumiFiles()
	result.NoteVersions(s.show)
	return result, nil
}

// show gives a path as reports do.
func (s *session) show(path string) string { return (&report.Report{Dir: realPath(".")}).Path(path) }

// shortened makes the path in an error relative, as those in reports are.
func shortened(err error) error {
	if problem, ok := errors.AsType[*project.FileError](err); ok {
		return &project.FileError{Path: (&report.Report{Dir: realPath(".")}).Path(problem.Path), Err: problem.Err}
	}
	return err
}

// progress draws a bar once a run has lasted longer than delay.
func progress(w io.Writer, delay time.Duration) (update func(done, total int), finish func()) {
	var lock sync.Mutex
	var bar *progressbar.ProgressBar
	started := time.Now()
	update = func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if bar == nil && time.Since(started) >= delay {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription("files"),
				progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionThrottle(delay/10))
		}
		if bar != nil {
			bar.ChangeMax(total + 1) // another pass may follow, and a full bar would end itself
			_ = bar.Set(done)
		}
	}
	return update, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}

// store writes the rewritten files, and reports whether none was left unwritten.
func (s *session) store(result *engine.Result) bool {
	if len(result.Rewrites) == 0 || s.diff || s.piped != nil {
		return true
	}
	// From here on an interrupt waits for the fix that is being written.
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return result.Write(interrupted)
}

func (s *session) finish(result *engine.Result) error {
	r := &report.Report{Result: result, Dir: realPath("."), Rules: s.config.Rules, Version: s.version}
	mode, destination := report.Checked, s.stdout
	var err error
	switch {
	case s.diff:
		mode, destination, err = report.Previewed, s.stderr, report.WriteDiff(s.stdout, r)
	case s.config.Fix && s.piped != nil:
		mode, destination = report.Written, s.stderr
		_, err = s.stdout.Write(cmp.Or(result.Rewrites[s.piped.Path].After, s.piped).Encode())
	case s.config.Fix:
		mode = report.Written
	}
	if err = cmp.Or(err, s.print(r, destination)); err != nil {
		return err
	}
	s.notices(r)
	if s.format != "text" || s.output != "" {
		destination = s.stderr
	}
	summary := ""
	if s.statistics {
		summary = report.Statistics(result.Findings)
	}
	r.Color = wantsColor(destination)
	if _, err := io.WriteString(destination, summary+r.Summary(mode, s.command, s.steps)); err != nil {
		return err
	}
	s.exit = s.exitCode(result)
	return nil
}

func (s *session) print(r *report.Report, w io.Writer) error {
	if s.output == "" {
		if s.statistics && s.format == "text" {
			return nil
		}
		r.Color = wantsColor(w)
		return report.Formats[s.format](w, r)
	}
	var text bytes.Buffer
	if err := cmp.Or(report.Formats[s.format](&text, r), os.WriteFile(s.output, text.Bytes(), 0o666)); err != nil {
		return &project.FileError{Path: s.output, Err: project.Cause(err)}
	}
	return nil
}

func (s *session) notices(r *report.Report) {
	remarks := slices.Concat(r.Notices, r.VersionNotices)
	if s.verbose {
		remarks = slices.Concat(remarks, r.Kept)
	}
	for _, remark := range remarks {
		s.notice("%s: note: %s", r.Where(remark.Place), remark.Message)
	}
	for _, problem := range r.Errors {
		s.notice("error: %s: %s", r.Path(problem.Path), problem.Err)
	}
	if !r.SawPulumi && len(r.Errors) == 0 && len(r.Findings)+len(r.Fixed) == 0 {
		s.notice("note: no file imports Pulumi (%s read)", report.Count(len(r.Sources), "file"))
	}
}

func (s *session) exitCode(result *engine.Result) int {
	fails := slices.ContainsFunc(result.Findings, func(f engine.Finding) bool {
		return f.Severity >= rule.Severity(slices.Index(rule.Severities, s.failOn))
	})
	if s.diff {
		fails = len(result.Rewrites) > 0 || fails && s.config.Once
	}
	switch {
	case len(result.Errors) > 0:
		return exitTrouble
	case fails:
		return exitFindings
	}
	return exitClean
}
