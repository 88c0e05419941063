import type { Data } from '@ethogram/core';
import type { CreatureInfo } from '@ethogram/tools/view';
import { DataForm } from './data-form.tsx';
import { formatTime } from '../kit/format.ts';
import { useSession, useSimulation } from '../session/context.ts';
import './task-list.css';

type Task = CreatureInfo['tasks'][number];

interface Props {
  creature: number;
  tasks: readonly Task[];
  onAnswered?: () => unknown;
}

const STATUS = { idle: 'not running', running: 'running', done: 'done', fail: 'failed', ended: 'ended' };

/** A button that ends the task in the game's place, with the data that the answer carries. */
function Answer({ creature, task, end, onAnswered }: Omit<Props, 'tasks'> & { task: Task; end: 'done' | 'fail' }) {
  const session = useSession();
  const isRunning = task.status === 'running';
  const answer = (data: Record<string, Data>) => {
    if (isRunning)
      void session.simulation.act({ type: 'answer', creature, state: task.state, end, data }).then(onAnswered);
  };
  return (
    <div className="row">
      <DataForm fields={task[end]} onSend={answer} aria-disabled={!isRunning}>
        {end === 'done' ? 'Done' : 'Fail'}
      </DataForm>
    </div>
  );
}

/** Tasks that are not running keep their rows, so that what stands below does not jump. */
export function TaskList({ tasks, ...rest }: Props) {
  const stepSeconds = useSimulation((state) => state.stepSeconds);
  return tasks.map((task) => (
    <div
      key={`${task.state} ${task.task}`}
      className="task"
      role="group"
      aria-label={`Task of ${task.state || 'the behavior'}`}
    >
      <div className="row">
        <span className="spacer truncate" title={task.call}>
          {task.call ?? task.task} <span className="muted">{task.state && `in ${task.state}`}</span>
        </span>
        <span className={task.status === 'running' ? 'numeric' : 'muted'}>
          {task.left ? `${formatTime(task.left * stepSeconds, stepSeconds)} left` : STATUS[task.status]}
        </span>
      </div>
      <div className="task-answers">
        <Answer {...rest} task={task} end="done" />
        <Answer {...rest} task={task} end="fail" />
      </div>
    </div>
  ));
}
