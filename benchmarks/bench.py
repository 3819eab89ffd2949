"""Holds one run's settings and scratch space, and samples every command in the same way."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks import memory
from benchmarks.inputs.campaign import DEFAULT_SYSTEM, Campaign, generate
from benchmarks.processes import Command
from benchmarks.tools import OURS, Project, Tool

# A job stops repeating once it has used this many seconds: one build by the slowest peer can take minutes.
PATIENCE = 60

_generate = cache(generate)


@dataclass(frozen=True)
class Job:
    command: Command
    prepare: Callable[[], object] = lambda: None  # This runs before each sample, and is not timed.

    def peak(self) -> int:
        self.prepare()
        return memory.peak(self.command)


@dataclass(frozen=True)
class Bench:
    scratch: Path
    tools: Sequence[Tool]
    sizes: Sequence[int]
    repeats: int
    seed: int
    saves: int
    soak: int
    photos: int
    notes: int
    scales: Sequence[int]
    growth: int

    @property
    def versions(self) -> list[Tool]:
        """Returns our program, and its earlier version if that is compared."""
        return [tool for tool in self.tools if tool.program == OURS.program]

    def campaign(self, size: int, system: str = DEFAULT_SYSTEM) -> Campaign:
        return _generate(size, self.seed, system)

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def project(self, tool: Tool, campaign: Campaign | None = None) -> Project:
        project = Project(tool, self.folder())
        if campaign:
            tool.write(campaign, project.root)
        return project

    def time(self, *jobs: Job) -> list[list[float]]:
        """Returns each job's times. The jobs take turns, so that a busy machine slows them all alike."""
        samples: list[list[float]] = [[] for _ in jobs]
        for _ in range(self.repeats):
            for job, taken in zip(jobs, samples, strict=True):
                if sum(taken) < PATIENCE:
                    job.prepare()
                    taken.append(job.command.seconds())
        return samples

    def time_by_tool(self, jobs: Mapping[Tool, Job]) -> dict[Tool, list[float]]:
        return dict(zip(jobs, self.time(*jobs.values()), strict=True))


def cold_build(project: Project) -> Job:
    return Job(project.command("build"), project.clean)
