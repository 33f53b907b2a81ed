package store_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

// The test binary runs again as a real program when these name a part and a folder.
const (
	partVariable = "STORE_TEST_PART"
	homeVariable = "STORE_TEST_HOME"
)

// gameLength is short, so that many kills fall while a file is being made.
const gameLength = 8

func TestMain(m *testing.M) {
	st := store.Open(os.Getenv(homeVariable))
	switch os.Getenv(partVariable) {
	case "play":
		playUntilKilled(st)
	case "panic":
		st.LogCrashes()
		defer st.Guard()
		move(nextGame(st, 0))
		panic("the piano player fell over")
	case "stray panic":
		st.LogCrashes()
		go panic("the piano player fell over")
		select {}
	}
	m.Run()
}

func start(t *testing.T, part, home string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(t, err)
	program := exec.Command(self)
	program.Env = append(os.Environ(), partVariable+"="+part, homeVariable+"="+home)
	return program
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// progress counts the moves of all the games so far. Their seeds count up from 0.
func progress(session *dragons.Session) int {
	seed, err := strconv.Atoi(session.Record().Setup.Get("seed"))
	check(err)
	return seed*gameLength + int(session.Step())
}

func nextGame(st *store.Store, moves int) *dragons.Session {
	session, err := dragons.NewSession(dragons.Setup{Format: dragons.Series(gameLength), Seed: uint64(moves / gameLength)})
	check(err)
	st.Keep(session)
	return session
}

func move(session *dragons.Session) {
	_, err := session.Play(session.Step(), dragons.Send(dragons.All()[session.Step()%3]))
	check(err)
}

// playUntilKilled prints its progress each time that the store acknowledges a move.
func playUntilKilled(st *store.Store) {
	saved, err := store.Resume(st, record.Dragons, dragons.OpenSession)
	check(err)
	for session := saved.Session; ; move(session) {
		st.Wait()
		check(st.Failure())
		fmt.Println(progress(session))
		if session.Over() {
			session = nextGame(st, progress(session))
		}
	}
}

func TestAKilledProgramLosesNoAcknowledgedMove(t *testing.T) {
	st := open(t)
	nextGame(st, 0)
	st.Wait()
	random := rand.New(rand.NewPCG(1, 2))
	for kill := range 200 {
		acknowledged := playAndKill(t, st.Dir(), random.IntN(3), time.Duration(random.IntN(3000))*time.Microsecond)
		saved := resume(t, st)
		require.NoError(t, saved.Damage, "kill %d", kill)
		require.GreaterOrEqual(t, progress(saved.Session), acknowledged, "kill %d", kill)
	}
	for _, path := range games(t, st) {
		saved, err := store.Load(path, dragons.OpenSession)
		require.NoError(t, err)
		require.NoError(t, saved.Damage)
		uncut := newGame(t, uint64((progress(saved.Session)-int(saved.Session.Step()))/gameLength), gameLength)
		for range saved.Session.Step() {
			move(uncut)
		}
		require.Equal(t, uncut.Moves(), saved.Session.Moves())
	}
}

// playAndKill lets a program make some moves, kills it a moment later, and returns the last
// progress that it printed.
func playAndKill(t *testing.T, home string, moves int, moment time.Duration) (acknowledged int) {
	program := start(t, "play", home)
	program.Stderr = os.Stderr
	out, err := program.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, program.Start())
	lines := bufio.NewReader(out)
	for range moves + 1 {
		_, err := fmt.Fscanln(lines, &acknowledged)
		require.NoError(t, err, "the program ended by itself")
	}
	time.Sleep(moment)
	require.NoError(t, program.Process.Kill())
	for err == nil {
		_, err = fmt.Fscanln(lines, &acknowledged)
	}
	require.ErrorIs(t, err, io.EOF)
	require.Error(t, program.Wait())
	return acknowledged
}

func TestAPanicLeavesACrashLogAndTheGame(t *testing.T) {
	st := open(t)
	require.Error(t, start(t, "panic", st.Dir()).Run())
	assert.Contains(t, string(read(t, st.CrashLog())), "panic: the piano player fell over")
	assert.Len(t, resume(t, st).Session.Moves(), 1)
}

func TestAPanicOnAnyGoroutineIsLogged(t *testing.T) {
	st := open(t)
	require.Error(t, start(t, "stray panic", st.Dir()).Run())
	assert.Contains(t, string(read(t, filepath.Join(st.Dir(), "crash.log"))), "the piano player fell over")
}

func TestGuardLetsAPanicGoOn(t *testing.T) {
	st := open(t)
	st.Guard()
	assert.NoFileExists(t, st.CrashLog())
	assert.PanicsWithValue(t, "bang", func() {
		defer st.Guard()
		panic("bang")
	})
	assert.Contains(t, string(read(t, st.CrashLog())), "TestGuardLetsAPanicGoOn")
}
