package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/internal/room"
	"saloon/internal/tabletest"
	"saloon/internal/wire"
)

var (
	loadTables = flag.String("load.tables", "100,1000", "the numbers of tables to measure")
	loadQuery  = flag.String("load.query", "", `what each stream asks for, such as "?page=en" for a browser's`)
	loadTime   = flag.Duration("load.time", 30*time.Second, "how long the tables play")
)

const loadSeats = 5

// loadTable is five people, each with a stream. The owner's is read whole, and the others' only for the step.
type loadTable struct {
	players []tabletest.Player
	latest  chan wire.Snapshot
	heard   [loadSeats]chan heard
}

type heard struct {
	step play.Step
	at   time.Time
}

func offer[T any](latest chan T, value T) {
	select {
	case <-latest:
	default:
	}
	latest <- value
}

func (l *loadTable) listen(b *testing.B, seat int) {
	stream, err := l.players[seat].Open(*loadQuery)
	require.NoError(b, err)
	b.Cleanup(stream.Close)
	l.heard[seat] = make(chan heard, 1)
	go func() {
		for {
			line, err := stream.Line()
			if err != nil {
				return
			}
			at := time.Now()
			var step play.Step
			if _, err := fmt.Sscanf(line[:min(len(line), 30)], `data: {"step":%d`, &step); err != nil {
				continue
			}
			if seat == 0 {
				snapshot, _ := wire.Parse[wire.Snapshot]([]byte(strings.TrimPrefix(line, "data: ")))
				offer(l.latest, snapshot)
			}
			offer(l.heard[seat], heard{step, at})
		}
	}()
}

// play makes a move a second, and returns how long each took to reach the last seat.
func (l *loadTable) play(b *testing.B, start, end time.Time) (delays []time.Duration) {
	for due, answered := start, play.Step(-1); due.Before(end); due = due.Add(time.Second) {
		time.Sleep(time.Until(due))
		now := <-l.latest
		for now.Step <= answered {
			now = <-l.latest
		}
		by, verb, body := 0, "start", ""
		if now.Phase == room.Playing {
			by, verb, body = tabletest.Asked(now), "move", tabletest.AnyMove(now)
		}
		sent := time.Now()
		answer, err := l.players[by].Try(http.MethodPost, verb, body)
		if !assert.Equal(b, http.StatusOK, answer.Status, err) {
			return delays
		}
		var delay time.Duration
		for _, seat := range l.heard {
			news := <-seat
			for news.step <= now.Step {
				news = <-seat
			}
			delay = max(delay, news.at.Sub(sent))
		}
		answered, delays = now.Step, append(delays, delay)
	}
	return delays
}

// cost returns a process's CPU time so far, and the KiB that it holds.
func cost(b *testing.B, pid int) (cpu time.Duration, resident float64) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	require.NoError(b, err)
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	number := func(field int) int {
		n, err := strconv.Atoi(fields[field-3])
		require.NoError(b, err)
		return n
	}
	const user, system, pages, tick = 14, 15, 24, 10 * time.Millisecond
	return time.Duration(number(user)+number(system)) * tick, float64(number(pages)*os.Getpagesize()) / 1024
}

// BenchmarkLoad measures a real server in a process of its own. The players share its cores.
func BenchmarkLoad(b *testing.B) {
	for count := range strings.SplitSeq(*loadTables, ",") {
		b.Run(count, func(b *testing.B) {
			n, err := strconv.Atoi(count)
			require.NoError(b, err)
			load(b, n)
		})
	}
}

func load(b *testing.B, count int) {
	server, address := startServer(b, b.TempDir())
	_, empty := cost(b, server.Process.Pid)
	tables := make([]*loadTable, count)
	for i := range tables {
		l := &loadTable{players: tabletest.Seat(b, address, loadSeats, `"players":5,"patience":0`), latest: make(chan wire.Snapshot, 1)}
		l.players[0].Do(b, "start", "")
		for seat := range loadSeats {
			l.listen(b, seat)
		}
		tables[i] = l
	}
	time.Sleep(2 * time.Second)
	before, idle := cost(b, server.Process.Pid)

	var playing sync.WaitGroup
	each, start := make([][]time.Duration, count), time.Now()
	for i, l := range tables {
		playing.Go(func() { each[i] = l.play(b, start.Add(rand.N(time.Second)), start.Add(*loadTime)) })
	}
	playing.Wait()
	took := time.Since(start)
	after, busy := cost(b, server.Process.Pid)
	delays := slices.Sorted(slices.Values(slices.Concat(each...)))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(delays))/took.Seconds(), "moves/s")
	b.ReportMetric((after-before).Seconds()*1000/float64(len(delays)), "cpu-ms/move")
	b.ReportMetric((idle-empty)/float64(count), "KiB/idle-table")
	b.ReportMetric((busy-empty)/float64(count), "KiB/busy-table")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}
