/** The server writes its notes and findings for a model, in English. One that is not listed here shows as it is. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^exit (\d+)$/, '退出码 $1'],
  [/^timed out$/, '超时'],
  [/^killed$/, '被终止'],
  [/^stopped$/, '已停止'],
  [/^did not run$/, '未运行'],
  [/^unknown$/, '结果未知'],
  [/^running in the background$/, '后台运行中'],

  [/^Nothing ran: .*/, '没有运行任何命令，因此也没有运行测试。'],
  [/^None of the worker's commands looks like a test run\.$/, '运行过的命令中，没有一条像是测试。'],
  [/^The last run of (`.*`) failed \(exit (\d+)\)\.$/, '$1 的最后一次运行失败（退出码 $2）。'],
  [/^The last run of (`.*`) failed \((.*)\)\.$/, '$1 的最后一次运行失败（$2）。'],
  [/^The exit 0 of (`.*`) is that of a later part .*/, '$1 的退出码 0 来自命令行的后续部分，而非测试本身。'],
  [/^Files changed after the last run: (.*)\.$/, '最后一次运行之后又改动了：$1。'],
  [/^(`.*`) is still running in the background.*/, '据日志所示，$1 仍在后台运行。'],

  [/^The worker waits on the person for an approval for (.*)\.$/, '执行会话在等你审批 $1。'],
  [/^The worker waits on the person for an answer .*/, '执行会话在等你回答问题。'],
  [/^DSH stopped while the worker was at work\..*/, 'DSH 在任务进行中停止。继续该会话后，任务随之恢复。'],
  [/^The worker stopped short and gives its status as "(.*)"\.$/, '执行会话未能完成，自述状态为“$1”。'],
  [/^The worker ended with an empty reply\.$/, '执行会话以空回复结束。'],
  [/^The worker's turn ended in an error: (.*)/, '执行会话出错：$1'],
  [/^The worker could not be started: (.*)/, '无法启动执行会话：$1'],
  [/^The worker's session no longer exists\.$/, '执行会话已不存在。'],
  [/^The model reached its output token limit.*/, '模型达到输出 token 上限，回复被截断。'],
  [/^The person stopped the worker\.$/, '你停止了执行会话。'],
  [/^The person cancelled it\.$/, '你取消了该任务。'],
  [/^Its Leader cancelled it\.$/, 'Leader 取消了该任务。'],
  [/^The person sent the worker (\d+) message.*/, '任务期间，你向执行会话发送了 $1 条消息。'],
  [/^The worker runs one task at a time, and is on (T-\w+)\.$/, '执行会话一次只做一个任务，当前在做 $1。'],
  [/^It starts when the person continues its Leader\.$/, '继续它的 Leader 之后开始。'],
  [/^It starts when (T-\w+) is complete\.$/, '$1 完成后开始。'],
  [/^It starts when (T-\w+) is merged\.$/, '$1 合并后开始。'],
  [/^It starts when its paths are free: another session holds (.*)\.$/, '路径空出后开始：$1 正被其他会话持有。'],
  [/^It was to start after (T-\w+), which ended as failed\.$/, '它的前置任务 $1 失败了。'],
  [/^It was to start after (T-\w+), which ended as cancelled\.$/, '它的前置任务 $1 已取消。'],
  [/^The worker waits for a file that another session holds: (.*)\.$/, '执行会话在等待其他会话持有的文件：$1。'],
  [
    /^Its check failed \(exit (\d+)\), in run (\d+) of at most (\d+)\.$/,
    '第 $2 次检查未通过（退出码 $1），最多检查 $3 次。',
  ],
  [/^Its check failed \((.*)\), in run (\d+) of at most (\d+)\.$/, '第 $2 次检查未通过（$1），最多检查 $3 次。'],
  [/^It conflicts with (\S+) in (.*)\. Dispatch a new .*/, '与 $1 存在冲突：$2。目标分支未改动。'],
  [/^The check failed on the merged result \((.*?)\)\..*/, '合并结果未通过检查（$1）。目标分支未改动。'],
  [
    /^The main checkout has uncommitted changes in (.*)\. The person .*/,
    '$1 有未提交的改动，请先提交或暂存。目标分支未改动。',
  ],
  [/^Another session has claimed (.*)\. Merge when .*/, '$1 已被其他会话认领。目标分支未改动。'],
  [/^It starts when fewer than (\d+) tasks .*/, '进行中的任务少于 $1 个时开始。'],

  [/^Summary, written by the previous agent$/, '摘要（由上一个智能体撰写）'],
  [/^Summary, built from the log$/, '摘要（根据日志生成）'],
]

export function phrase(text: string): string {
  const known = PHRASES.find(([pattern]) => pattern.test(text))
  return known ? text.replace(...known) : text
}
