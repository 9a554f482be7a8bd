package server_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/server"
)

// patience only keeps a broken server from hanging the tests.
const patience = time.Minute

// The client has types of its own, so that the tests see what is on the wire.
type (
	object   = map[string]any
	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	span struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	diagnostic struct {
		Range              span
		Severity           int
		Code, Message      string
		RelatedInformation []struct {
			Location struct {
				URI   uri.URI
				Range span
			}
		}
	}
	published struct {
		URI         uri.URI
		Version     int
		Diagnostics []diagnostic
	}
	textEdit struct {
		Range   span
		NewText string
	}
	action struct {
		Title, Kind string
		IsPreferred bool
		Edit        struct {
			Changes         map[uri.URI][]textEdit
			DocumentChanges []struct {
				TextDocument struct {
					URI     uri.URI
					Version *int
				}
				Edits []textEdit
			}
		}
	}
	message struct {
		ID             any
		Method         string
		Params, Result json.RawMessage
		Error          struct{ Code int }
	}
)

// client is an editor on a folder of its own.
type client struct {
	*testing.T
	dir      string
	out      io.WriteCloser
	messages chan message
	ended    chan error
	// texts are the open buffers, by their names in dir.
	texts    map[string]string
	versions map[string]int
	lastID   int
	// latest holds what was last published for each file, and others what was neither that nor an awaited answer.
	latest map[uri.URI]published
	others []message
}

var modern = object{"workspace": object{
	"workspaceEdit": object{"documentChanges": true}, "didChangeWatchedFiles": object{"dynamicRegistration": true},
}}

// start initializes a server on some files.
func start(t *testing.T, files fixture.Files) *client {
	c := connect(t, files.Write(t))
	c.initialize(modern)
	return c
}

func connect(t *testing.T, dir string) *client {
	ours, theirs := net.Pipe()
	c := &client{
		T: t, dir: dir, out: ours, messages: make(chan message, 10_000), ended: make(chan error, 1),
		texts: map[string]string{}, versions: map[string]int{}, latest: map[uri.URI]published{},
	}
	isDone := make(chan bool)
	go func() {
		c.ended <- server.Serve("1.2.3", theirs, theirs)
		close(isDone)
	}()
	go c.listen(jsonrpc2.NewHeaderStream(ours))
	t.Cleanup(func() {
		_ = ours.Close()
		<-isDone
	})
	return c
}

func (c *client) listen(stream jsonrpc2.Stream) {
	for {
		read, _, err := stream.Read(c.Context())
		if err != nil {
			return
		}
		var m message
		if json.Unmarshal(jsonrpc2.AppendMessage(nil, read), &m) == nil {
			c.messages <- m
		}
	}
}

func (c *client) initialize(capabilities object) {
	folders := []object{{"uri": uri.File(c.dir), "name": "top"}}
	c.call("initialize", object{"capabilities": capabilities, "workspaceFolders": folders}, new(any))
	c.notify("initialized", object{})
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (c *client) write(raw string) {
	_, err := io.WriteString(c.out, raw)
	fixture.Must(c, err)
}

func (c *client) encode(m object) string {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	fixture.Must(c, err)
	return frame(string(body))
}

func (c *client) notify(method string, params any) {
	c.write(c.encode(object{"method": method, "params": params}))
}

func (c *client) ask(method string, params any) message {
	c.lastID++
	c.write(c.encode(object{"id": c.lastID, "method": method, "params": params}))
	return c.answerTo(float64(c.lastID))
}

func (c *client) answerTo(id any) message {
	for {
		m := c.receive()
		if m.ID == id && m.Method == "" {
			return m
		}
	}
}

func (c *client) call(method string, params, result any) {
	c.Helper()
	answer := c.ask(method, params)
	if answer.Error.Code != 0 {
		c.Fatalf("%s failed with %d", method, answer.Error.Code)
	}
	fixture.Must(c, json.Unmarshal(answer.Result, result))
}

func (c *client) receive() (m message) {
	select {
	case m = <-c.messages:
	case <-time.After(patience):
		c.Fatal("the server says nothing more")
	}
	if m.Method == "textDocument/publishDiagnostics" {
		var p published
		fixture.Must(c, json.Unmarshal(m.Params, &p))
		if p.Diagnostics == nil {
			c.Errorf("diagnostics must be a list: %s", m.Params)
		}
		c.latest[p.URI] = p
	} else if m.Method != "" {
		c.others = append(c.others, m)
	}
	return m
}

func (c *client) uri(name string) uri.URI { return uri.File(filepath.Join(c.dir, name)) }

func (c *client) document(name string) object { return object{"uri": c.uri(name)} }

// text returns a buffer, or else the file.
func (c *client) text(name string) string {
	text, isOpen := c.texts[name]
	if isOpen {
		return text
	}
	raw, err := os.ReadFile(filepath.Join(c.dir, name))
	fixture.Must(c, err)
	return string(raw)
}

func (c *client) open(name string) []diagnostic { return c.openAs(name, c.text(name)) }

func (c *client) openAs(name, text string) []diagnostic {
	c.texts[name] = text
	c.versions[name]++
	item := object{"uri": c.uri(name), "languageId": "any", "version": c.versions[name], "text": text}
	return c.after(name, func() { c.notify("textDocument/didOpen", object{"textDocument": item}) })
}

func (c *client) change(name, text string) {
	c.texts[name] = text
	c.sendChange(name, object{"text": text})
}

func (c *client) sendChange(name string, change object) {
	c.versions[name]++
	c.notify("textDocument/didChange", object{
		"textDocument": object{"uri": c.uri(name), "version": c.versions[name]}, "contentChanges": []object{change},
	})
}

// retype changes a buffer and returns its diagnostics.
func (c *client) retype(name, text string) []diagnostic {
	return c.after(name, func() { c.change(name, text) })
}

func (c *client) replace(name, old, with string) {
	c.change(name, strings.Replace(c.text(name), old, with, 1))
}

// store writes a file behind the editor's back, and tells of it as a watcher does.
func (c *client) store(name, text string) {
	fixture.Files{name: text}.WriteTo(c, c.dir)
	c.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": c.uri(name), "type": 2}}})
}

// after returns the diagnostics that the server publishes for a file, unasked, once it has seen what act sent.
func (c *client) after(name string, act func()) []diagnostic {
	// A hover has the file judged at once, so nothing that is published after its answer is of the time before.
	c.ask("textDocument/hover", object{"textDocument": c.document(name), "position": position{}})
	delete(c.latest, c.uri(name))
	act()
	for {
		p, ok := c.latest[c.uri(name)]
		if ok && p.Version == c.versions[name] {
			return p.Diagnostics
		}
		c.receive()
	}
}

func (c *client) actions(name string, at span, only ...string) (actions []action) {
	context := object{"diagnostics": []object{}}
	if only != nil {
		context["only"] = only
	}
	c.call("textDocument/codeAction", object{"textDocument": c.document(name), "range": at, "context": context}, &actions)
	return actions
}

// outcome returns the texts that an action would leave, by name.
func (c *client) outcome(a action) fixture.Files {
	changes := a.Edit.Changes
	if changes == nil {
		changes = map[uri.URI][]textEdit{}
	}
	for _, change := range a.Edit.DocumentChanges {
		changes[change.TextDocument.URI] = change.Edits
	}
	texts := fixture.Files{}
	for address, edits := range changes {
		name, err := filepath.Rel(c.dir, address.FsPath())
		fixture.Must(c, err)
		texts[filepath.ToSlash(name)] = applied(c.text(name), edits)
	}
	return texts
}

// index counts as the protocol defines it, on the text as UTF-16.
func index(text string, p position) int {
	before := 0
	if p.Line > 0 {
		before = regexp.MustCompile(`\r\n|\r|\n`).FindAllStringIndex(text, -1)[p.Line-1][1]
	}
	return len(utf16.Encode([]rune(text[:before]))) + p.Character
}

func marked(text string, s span) string {
	return string(utf16.Decode(utf16.Encode([]rune(text))[index(text, s.Start):index(text, s.End)]))
}

func applied(text string, edits []textEdit) string {
	units := utf16.Encode([]rune(text))
	for _, edit := range slices.Backward(edits) {
		units = slices.Replace(units, index(text, edit.Range.Start), index(text, edit.Range.End), utf16.Encode([]rune(edit.NewText))...)
	}
	return string(utf16.Decode(units))
}

// expect checks the rule and the marked text of each diagnostic.
func (c *client) expect(name string, got []diagnostic, want ...string) {
	c.Helper()
	var seen []string
	for _, d := range got {
		seen = append(seen, cmp.Or(d.Code, d.Message)+" "+marked(c.text(name), d.Range))
	}
	if !slices.Equal(seen, want) {
		c.Fatalf("%s: got %q, want %q", name, seen, want)
	}
}
