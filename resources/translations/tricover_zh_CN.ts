<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>TriCover</name>
  <message>
   <source>Qt cannot be loaded, so no plot can be drawn: {reason}</source>
   <translation>无法加载 Qt，因此无法绘制图表：{reason}</translation>
  </message>
  <message>
   <source>Looking for a change that would alter the decision…</source>
   <translation>正在寻找能改变决策的改动…</translation>
  </message>
  <message>
   <source>Give one case to explain, such as new.iloc[0]. This table has {count:,} rows.</source>
   <translation>请只提供一个要解释的样本，例如 new.iloc[0]。这张表有 {count:,} 行。</translation>
  </message>
  <message>
   <source>This row was not in any test fold, so the study has no decision for it.</source>
   <translation>此行不在任何测试折中，因此研究没有对它作出决策。</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>假设分析</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>详细信息</translation>
  </message>
  <message>
   <source>Give a study's result or a project's path, not {kind}.</source>
   <translation>请提供研究的结果或项目的路径，而不是 {kind}。</translation>
  </message>
  <message>
   <source>The loss matrix has the shape {shape}, but needs a row and a column for each of the classes {names}. For other actions, give a dict with the keys “matrix” and “actions” or “defer”.</source>
   <translation>损失矩阵的形状是 {shape}，但类别 {names} 各需要一行和一列。如需其他行动，请提供一个含有键“matrix”以及“actions”或“defer”的字典。</translation>
  </message>
  <message>
   <source>The study has no model for the method “{method}”. Its methods are {names}.</source>
   <translation>研究中没有方法“{method}”的模型。现有方法为 {names}。</translation>
  </message>
  <message>
   <source>The project's results belong to a candidate model that has not been made live. The live model, {id}, decides the cases unless you ask for another method.</source>
   <translation>项目的结果属于尚未上线的候选模型。除非指定其他方法，样本仍由在用模型 {id} 决策。</translation>
  </message>
  <message>
   <source>{file} has no results yet. Open it, press Run and save.</source>
   <translation>{file} 还没有结果。请打开它，点击“运行”后保存。</translation>
  </message>
  <message>
   <source>The project's settings were changed after its last run. These decisions use the settings of that run.</source>
   <translation>项目的设置在上次运行后已更改。这些决策仍以那次运行为准。</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <translation>正在绘制…</translation>
  </message>
  <message>
   <source>Reading the file</source>
   <translation>正在读取文件</translation>
  </message>
  <message>
   <source>The plot “{name}” has no option “{option}”. Its options are {names}.</source>
   <translation>图表“{name}”没有选项“{option}”。它的选项有 {names}。</translation>
  </message>
  <message>
   <source>This plot has no attribute “{name}”. Its attributes are {names}.</source>
   <translation>此图表没有属性“{name}”。它的属性有 {names}。</translation>
  </message>
  <message>
   <source>There is no plot “{name}” here. The plots are {names}.</source>
   <translation>这里没有图表“{name}”。可用的图表有 {names}。</translation>
  </message>
  <message>
   <source>The plot “{name}” has nothing to show for this method or attribute.</source>
   <translation>对于此方法或属性，图表“{name}”没有可显示的内容。</translation>
  </message>
  <message>
   <source>The plot “{name}” takes no options.</source>
   <translation>图表“{name}”不接受任何选项。</translation>
  </message>
  <message>
   <source>No case fell in the boundary region under any method of this study, so there is nothing to plot.</source>
   <translation>在本研究的所有方法中，都没有样本落在边界域，因此无图可画。</translation>
  </message>
  <message>
   <source>A map needs two different attributes.</source>
   <translation>分布图需要两个不同的属性。</translation>
  </message>
  <message>
   <source>The option “dots” can be {names}, but not “{name}”.</source>
   <translation>选项“dots”可以是 {names}，而不能是“{name}”。</translation>
  </message>
  <message>
   <source>The target has no class “{name}”.</source>
   <translation>目标没有类别“{name}”。</translation>
  </message>
  <message>
   <source>{method} gives no probabilities.</source>
   <translation>{method} 不给出概率。</translation>
  </message>
  <message>
   <source>The target is “{target}”. The table has {rows:,} rows, and {count:,} of its columns can be used to predict it.</source>
   <translation>目标是“{target}”。表中有 {rows:,} 行，其中 {count:,} 列可用于预测。</translation>
  </message>
  <message>
   <source>This model predicts “{target}” with the method {method}.</source>
   <translation>此模型用方法 {method} 预测“{target}”。</translation>
  </message>
  <message>
   <source>Methods compared</source>
   <translation>方法比较</translation>
  </message>
  <message>
   <source>What the figures assume:</source>
   <translation>这些数字的前提：</translation>
  </message>
  <message>
   <source>New cases need the columns {names}.</source>
   <translation>新样本需要包含这些列：{names}。</translation>
  </message>
  <message>
   <source>Results on the study's held-out cases</source>
   <translation>研究中留出样本上的结果</translation>
  </message>
  <message>
   <source>Notices</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>Share of each action</source>
   <translation>各行动的比例</translation>
  </message>
  <message>
   <source>&lt;Plot “{title}”: .save(path) writes it, and .data holds its numbers&gt;</source>
   <translation>&lt;图表“{title}”：.save(path) 可保存它，.data 含有其数据&gt;</translation>
  </message>
  <message>
   <source>A plot's name must end in .png, .svg or .pdf, unlike {file}.</source>
   <translation>图表的文件名必须以 .png、.svg 或 .pdf 结尾，而 {file} 不是。</translation>
  </message>
  <message>
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <source>about {seconds:,.0f} s left</source>
   <translation>约剩 {seconds:,.0f} 秒</translation>
  </message>
  <message>
   <source>To replace the data, give one table.</source>
   <translation>要替换数据，请只提供一张表。</translation>
  </message>
  <message>
   <source>The index label {label} must identify exactly one row, but it matches {count:,}.</source>
   <translation>索引标签 {label} 必须恰好对应一行，但它对应 {count:,} 行。</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>正在写入报告</translation>
  </message>
  <message>
   <source>The table</source>
   <translation>数据表</translation>
  </message>
  <message>
   <source>The index of the added rows repeats labels of earlier rows, so new labels were given to {rows}, starting with {label}.</source>
   <translation>新增行的索引与原有行的标签重复，因此为 {rows}指定了新标签，从 {label} 开始。</translation>
  </message>
  <message>
   <source>Some added rows have the same index labels as earlier rows.</source>
   <translation>部分新增行的索引标签与原有行相同。</translation>
  </message>
  <message>
   <source>The project has no scored file with new outcomes. Give a file of cases whose outcomes are known.</source>
   <translation>项目中没有带新结果的已判定文件。请提供一个已知实际结果的样本文件。</translation>
  </message>
  <message>
   <source>There is not enough memory for this job. Use a sample of the rows.</source>
   <translation>内存不足，无法完成此任务。请抽取部分行。</translation>
  </message>
  <message>
   <source>Saved {path}</source>
   <translation>已保存 {path}</translation>
  </message>
  <message>
   <source>The study's conclusion: {verdict}</source>
   <translation>研究结论：{verdict}</translation>
  </message>
  <message>
   <source>Two of the output files have the same name. Give each a different name.</source>
   <translation>有两个输出文件同名。请为它们取不同的名称。</translation>
  </message>
  <message>
   <source>The recommended method is {method}. The report is in {path}.</source>
   <translation>推荐的方法是 {method}。报告见 {path}。</translation>
  </message>
  <message>
   <source>Name the target column with --target.</source>
   <translation>请用 --target 指定目标列。</translation>
  </message>
  <message>
   <source>This will take roughly {minutes:,.0f} min. For a first answer sooner, use --sample.</source>
   <translation>大约需要 {minutes:,.0f} 分钟。如想更快得到初步结果，请使用 --sample。</translation>
  </message>
  <message>
   <source>To switch to the updated model, score with {updated}. To keep model {id}, go on scoring with {previous}. The report is in {report}.</source>
   <translation>要改用更新后的模型，请用 {updated} 判定。要保留模型 {id}，请继续使用 {previous}。报告见 {report}。</translation>
  </message>
  <message>
   <source>With --replace, give exactly one file, which will replace the project's data.</source>
   <translation>使用 --replace 时，请指定用来替换数据的那一个文件。</translation>
  </message>
  <message>
   <source>The cases must be a DataFrame, a dict, a list of dicts or a file's path, not {kind}.</source>
   <translation>样本必须是 DataFrame、字典、字典列表或文件路径，而不能是 {kind}。</translation>
  </message>
  <message>
   <source>The data must be a DataFrame or a file's path, not {kind}.</source>
   <translation>数据必须是 DataFrame 或文件路径，不能是 {kind}。</translation>
  </message>
  <message>
   <source>The losses are for the classes {given}, but the target's classes are {found}.</source>
   <translation>损失对应的类别为 {given}，但目标的类别为 {found}。</translation>
  </message>
  <message>
   <source>The loss matrix needs a row for each action and a column for each class.</source>
   <translation>损失矩阵中每个行动要有一行，每个类别要有一列。</translation>
  </message>
  <message>
   <source>The loss matrix needs from 2 to {limit} actions, each with a different name.</source>
   <translation>损失矩阵需要 2 至 {limit} 个行动，且名称各不相同。</translation>
  </message>
  <message>
   <source>The name “defer” is reserved for sending a case for review. Rename the class or action that has it.</source>
   <translation>名称“defer”专指转人工复核。请为使用该名称的类别或行动改名。</translation>
  </message>
  <message>
   <source>“{name}” holds text, not numbers.</source>
   <translation>“{name}”是文本，不是数值。</translation>
  </message>
  <message>
   <source>“{name}” is the target, which is not known when a case is decided.</source>
   <translation>“{name}”是目标，决策时它还是未知的。</translation>
  </message>
  <message>
   <source>“{name}” is protected, so no decision may depend on it.</source>
   <translation>“{name}”是受保护的列，任何决策都不得依赖它。</translation>
  </message>
  <message>
   <source>“{name}” holds dates or times such as “{example}”, but “{value}” is not one.</source>
   <translation>“{name}”是日期或时间（如“{example}”），但“{value}”不是。</translation>
  </message>
  <message>
   <source>“{value}” is not a level of “{name}”. Did you mean “{nearest}”?</source>
   <translation>“{value}”不是“{name}”的取值。您是指“{nearest}”吗？</translation>
  </message>
  <message>
   <source>“{value}” looks like several values. If it is a single value, put it in quotation marks.</source>
   <translation>“{value}”看起来是多个值。如果它是一个值，请加上引号。</translation>
  </message>
  <message>
   <source>The levels of “{name}” have no order, so “{sign}” cannot compare them. Give the column an ordered category table with its levels from lowest to highest, or use “=”.</source>
   <translation>“{name}”的取值没有顺序，无法用“{sign}”比较。请为此列设置有序的取值距离表，并从低到高列出取值，或改用“=”。</translation>
  </message>
  <message>
   <source>“{level}” is not among the ordered levels of “{name}”.</source>
   <translation>“{level}”不在“{name}”的有序取值之中。</translation>
  </message>
  <message>
   <source>“{name}” is blank in every row.</source>
   <translation>“{name}”在每一行都缺失。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, but “{value}” is not a number.</source>
   <translation>“{name}”是数值列，但“{value}”不是数字。</translation>
  </message>
  <message>
   <source>To match missing values, write nothing after the sign: “{name} =”.</source>
   <translation>要匹配缺失值，请在符号后留空：“{name} =”。</translation>
  </message>
  <message>
   <source>The comma in “{value}” is ambiguous: it may be a decimal comma, or it may separate two values.</source>
   <translation>“{value}”中的逗号有歧义：既可能是小数点，也可能用来分隔两个值。</translation>
  </message>
  <message>
   <source>“{name}” holds dates as numbers that do not sort in time order. Write them like 2024-01-31 in the file.</source>
   <translation>“{name}”以数字形式保存日期，其大小不符合时间顺序。请在文件中写成 2024-01-31 的形式。</translation>
  </message>
  <message>
   <source>“{value}” is ambiguous: it may have a thousands separator or a decimal mark. Write {whole} or {fraction:.4f}.</source>
   <translation>“{value}”中的符号既可读作千位分隔符，也可读作小数点。请写成 {whole} 或 {fraction:.4f}。</translation>
  </message>
  <message>
   <source>Write it in digits, such as 20000 or 0.5.</source>
   <translation>请用数字书写，如 20000 或 0.5。</translation>
  </message>
  <message>
   <source>“{name}” is not written with percent signs. Write “{value}” as the column does, so that 5% is either 0.05 or 5.</source>
   <translation>“{name}”不是以百分数书写的。请按该列的写法书写“{value}”：5% 写成 0.05 或 5。</translation>
  </message>
  <message>
   <source>“{name}” is measured in “{unit}”, not in “{other}”.</source>
   <translation>“{name}”的单位是“{unit}”，而不是“{other}”。</translation>
  </message>
  <message>
   <source>A condition has one column, one comparison sign and one value, such as “grade &gt;= D”. Put a semicolon between conditions that must all hold, and write a separate rule for each alternative.</source>
   <translation>一个条件由一列、一个符号和一个值组成，如“grade &gt;= D”。必须同时成立的条件之间用分号隔开；“或”的每种情形请各写一条规则。</translation>
  </message>
  <message>
   <source>“{sign}” is not a comparison sign. Did you mean “{nearest}”?</source>
   <translation>“{sign}”不是比较符号。您是指“{nearest}”吗？</translation>
  </message>
  <message>
   <source>It is longer than {limit:,} characters.</source>
   <translation>其长度超过了 {limit:,} 个字符。</translation>
  </message>
  <message>
   <source>A value is missing after “{sign}”.</source>
   <translation>“{sign}”后面缺少值。</translation>
  </message>
  <message>
   <source>An operator such as * is missing between “{left}” and “{right}”.</source>
   <translation>“{left}”和“{right}”之间缺少运算符，如 *。</translation>
  </message>
  <message>
   <source>“{name}” is not a function.</source>
   <translation>“{name}”不是函数。</translation>
  </message>
  <message>
   <source>“{text}” is not a plain number. Write numbers like 5000 or 0.5, and a product like 2 * amount.</source>
   <translation>“{text}”不是普通数字。数字请写成 5000 或 0.5 的形式，乘积请写成 2 * amount 的形式。</translation>
  </message>
  <message>
   <source>A formula cannot contain a percent sign. Write 5% as 0.05.</source>
   <translation>公式中不能使用百分号。请将 5% 写成 0.05。</translation>
  </message>
  <message>
   <source>A formula cannot contain powers. Write a square as a product, such as amount * amount.</source>
   <translation>公式中不能使用乘方。请将平方写成乘积，如 amount * amount。</translation>
  </message>
  <message>
   <source>The comma in “{number}” may be a thousands separator or a decimal comma. Write numbers like 5000 or 0.5, and put a space after a comma between two arguments.</source>
   <translation>“{number}”中的逗号可能是千位分隔符或小数点。数字请写成 5000 或 0.5 的形式，两个参数之间的逗号后请加空格。</translation>
  </message>
  <message>
   <source>A formula may hold numbers with a decimal point, number columns, + - * /, brackets, min(a, b) and max(a, b). Put a column's name in square brackets unless it is one word.</source>
   <translation>公式可以包含带小数点的数字、数值列、+ - * /、括号、min(a, b) 和 max(a, b)。列名不是单个词时，请放在方括号内。</translation>
  </message>
  <message>
   <source>It is nested more than {limit} levels deep.</source>
   <translation>它的嵌套超过了 {limit} 层。</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>复核</translation>
  </message>
  <message>
   <source>There is no column “{name}”. Did you mean “{nearest}”?</source>
   <translation>没有名为“{name}”的列。您是指“{nearest}”吗？</translation>
  </message>
  <message>
   <source>The limits on the actions leave some cases with no action. Raise a limit, or leave one action unlimited.</source>
   <translation>各行动的限额使部分样本没有可用的行动。请提高某个限额，或让一个行动不受限制。</translation>
  </message>
  <message>
   <source>“{name}” is not one of the actions, which are {names}.</source>
   <translation>“{name}”不是可选的行动。可选的有 {names}。</translation>
  </message>
  <message>
   <source>The rule “{test}” cannot be used.</source>
   <translation>规则“{test}”无法使用。</translation>
  </message>
  <message>
   <source>Give today's decisions either as a column or as a rule, not both.</source>
   <translation>现行决策只能用一列或一条规则给出，不能两者都用。</translation>
  </message>
  <message>
   <source>Today's rule gives no action for row {row:,}. Add a rule that covers the remaining cases.</source>
   <translation>现行规则没有为第 {row:,} 行给出行动。请添加一条涵盖其余样本的规则。</translation>
  </message>
  <message>
   <source>Today's decisions in “{name}” cannot be used.</source>
   <translation>“{name}”中的现行决策无法使用。</translation>
  </message>
  <message>
   <source>The rule “{test}” never applies, because earlier rules already decide every row that it matches.</source>
   <translation>规则“{test}”从不生效，因为它匹配的行都已由前面的规则决定。</translation>
  </message>
  <message>
   <source>The rule “{test}” matches no training row.</source>
   <translation>规则“{test}”不匹配任何训练行。</translation>
  </message>
  <message>
   <source>The class shares among new cases must be given for {names}, and must add up to 1.</source>
   <translation>必须为 {names} 给出新样本中的类别比例，且总和为 1。</translation>
  </message>
  <message>
   <source>The favourable action cannot be used.</source>
   <translation>有利行动无法使用。</translation>
  </message>
  <message>
   <source>The setting “{name}” applies to classes, but the target is read as a number.</source>
   <translation>设置“{name}”只适用于类别，而目标被读作数值。</translation>
  </message>
  <message>
   <source>The capacity of “{action}” cannot be used.</source>
   <translation>“{action}”的限额无法使用。</translation>
  </message>
  <message>
   <source>A capacity must be a share below 1 or a whole number of cases, not {limit:g}.</source>
   <translation>限额应为小于 1 的比例或整数个数，不能是 {limit:g}。</translation>
  </message>
  <message>
   <source>The loss of “{action}” when the outcome is “{truth}” cannot be used.</source>
   <translation>实际结果为“{truth}”时“{action}”的损失无法使用。</translation>
  </message>
  <message>
   <source>When the losses contain formulas, rows × actions × classes may be at most {limit:,}.</source>
   <translation>使用公式时，行数 × 行动数 × 类别数不得超过 {limit:,}。</translation>
  </message>
  <message>
   <source>The formula cannot be calculated for any row.</source>
   <translation>该公式在任何一行都无法计算。</translation>
  </message>
  <message>
   <source>For every class, the right decision has the highest cost. If the numbers are gains, mark them as gains on the Costs page, write “gain” in the loss file's first cell, or set “gains” in the losses.</source>
   <translation>对每个类别，正确的决策反而成本最高。如果这些数字是收益，请在“成本”页将其标为收益，或在损失文件的第一个单元格写“gain”，或在损失设置中设置“gains”。</translation>
  </message>
  <message>
   <source>Waiting for someone else to finish saving {file}</source>
   <translation>正在等待他人保存完 {file}</translation>
  </message>
  <message>
   <source>{path} belongs to a group that you are not in, and saving would take away that group's access. Choose another name.</source>
   <translation>{path} 属于您不在其中的用户组，保存会使该组失去访问权限。请换一个名称。</translation>
  </message>
  <message>
   <source>It needs the order of its levels. List them under “levels”.</source>
   <translation>它需要取值的顺序：请在“levels”下依次列出。</translation>
  </message>
  <message>
   <source>It has {count:,} levels; the limit is {most}.</source>
   <translation>它有 {count:,} 种取值，上限为 {most} 种。</translation>
  </message>
  <message>
   <source>It needs {count} rows of {count} distances, one for each level.</source>
   <translation>它需要 {count} 行、每行 {count} 个距离，与各取值一一对应。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” is negative.</source>
   <translation>“{a}”到“{b}”的距离为负数。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to itself must be 0.</source>
   <translation>“{a}”到自身的距离必须为 0。</translation>
  </message>
  <message>
   <source>Distances must be symmetric, but the distance from “{a}” to “{b}” differs from that from “{b}” to “{a}”.</source>
   <translation>距离必须对称，但“{a}”到“{b}”的距离与“{b}”到“{a}”的距离不同。</translation>
  </message>
  <message>
   <source>It lists a level twice.</source>
   <translation>它重复列出了某个取值。</translation>
  </message>
  <message>
   <source>It lists none of the levels in the data, which are {names}.</source>
   <translation>它未列出数据中的任何取值，数据中的取值为 {names}。</translation>
  </message>
  <message>
   <source>The category table of “{name}” cannot be used. {why}</source>
   <translation>“{name}”的取值距离表无法使用。{why}</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” is {direct:g}, but by way of “{via}” it is only {detour:g}, which breaks the triangle inequality.</source>
   <translation>“{a}”到“{b}”的距离为 {direct:g}，但经由“{via}”仅为 {detour:g}，违反了三角不等式。</translation>
  </message>
  <message>
   <source>The method {method} has no K, so the parameter k changes nothing.</source>
   <translation>方法 {method} 没有 K，因此参数 k 不起作用。</translation>
  </message>
  <message>
   <source>Fitting the model</source>
   <translation>正在拟合模型</translation>
  </message>
  <message>
   <source>Deciding the cases</source>
   <translation>正在判定样本</translation>
  </message>
  <message>
   <source>“{name}” is missing in every case, although the losses or overrides read it. A formula that needs it takes its median in the training data.</source>
   <translation>所有样本的“{name}”都缺失，但损失或强制规则要读取它。需要它的公式将取该公式在训练数据中的中位数。</translation>
  </message>
  <message>
   <source>y holds codes in place of the classes that the losses name, and their order is not known. They are read in sorted order, as scikit-learn recodes classes: {codes}. Check this: if your labels differ from the losses' in letter case or padding, the classes may be swapped.</source>
   <translation>y 含有的是编码，而不是损失所指的类别，且其顺序未知。已按 scikit-learn 重新编码类别的方式，依排序顺序读取：{codes}。请核对：如果您的标签与损失中的标签在大小写或首尾空格上不同，类别可能被对调。</translation>
  </message>
  <message>
   <source>y holds codes, but the classes {names} sort differently as numbers and as text, so the codes cannot be matched to them. Use numbers for the classes, both in y and in a dict of losses.</source>
   <translation>y 含有编码，但类别 {names} 按数值与按文本排序的结果不同，因此无法将编码与类别对应。请在 y 和损失字典中都用数值表示类别。</translation>
  </message>
  <message>
   <source>y holds {count} codes, but the losses name the classes {names}, so the codes cannot be matched to them. Every class must be among the training rows, as with stratified folds.</source>
   <translation>y 含有 {count} 个编码，但损失对应的类别为 {names}，因此无法将编码与类别对应。训练行中必须包含每个类别，例如使用分层的折。</translation>
  </message>
  <message>
   <source>y has classes that the training rows did not have: {names}.</source>
   <translation>y 含有训练行中没有的类别：{names}。</translation>
  </message>
  <message>
   <source>X has {rows:,} rows, but {name} has {count:,}.</source>
   <translation>X 有 {rows:,} 行，而 {name} 有 {count:,} 行。</translation>
  </message>
  <message>
   <source>sample_weight must hold numbers of 0 or more, but it is {value} at position {position}.</source>
   <translation>sample_weight 必须是不小于 0 的数，但它在位置 {position} 处为 {value}。</translation>
  </message>
  <message>
   <source>No case has both a known y and a weight above 0, so there is no score.</source>
   <translation>没有样本同时具有已知的 y 和大于 0 的权重，因此没有得分。</translation>
  </message>
  <message>
   <source>Credit applicants (generated)</source>
   <translation>信贷申请人（生成数据）</translation>
  </message>
  <message>
   <source>A bad loan costs 60% of its amount. See what a model saves against a limit for each grade.</source>
   <translation>一笔坏账损失贷款金额的 60%。看看模型比按等级设定额度能节省多少。</translation>
  </message>
  <message>
   <source>Allow twice the reviews</source>
   <translation>将复核量加倍</translation>
  </message>
  <message>
   <source>Read what the model saves against today's rule. Then see what more reviews would save.</source>
   <translation>先看模型比现行规则节省多少，再看增加复核还能节省多少。</translation>
  </message>
  <message>
   <source>Customers who may leave (generated)</source>
   <translation>可能流失的客户（生成数据）</translation>
  </message>
  <message>
   <source>Do nothing, call or offer a discount, with time to call only 15% of the customers.</source>
   <translation>可以不作处理、打电话或提供折扣，但时间只够给 15% 的客户打电话。</translation>
  </message>
  <message>
   <source>Click a customer to see why they get a call or not. Then see what more calls would save.</source>
   <translation>点击一位客户，查看为何给他打电话或不打。再看多打电话能节省多少。</translation>
  </message>
  <message>
   <source>Call twice as many</source>
   <translation>将致电量加倍</translation>
  </message>
  <message>
   <source>Support tickets (generated)</source>
   <translation>客服工单（生成）</translation>
  </message>
  <message>
   <source>Each ticket is sent to a queue by the words of its message.</source>
   <translation>根据留言中的词语，把每张工单分到一个队列。</translation>
  </message>
  <message>
   <source>Click a dot to see which words sent that ticket to its queue. Then try without the text.</source>
   <translation>点击一个点，查看是哪些词把这张工单分到该队列。再试试不用文本。</translation>
  </message>
  <message>
   <source>Ignore the messages</source>
   <translation>忽略留言</translation>
  </message>
  <message>
   <source>Two moons (generated)</source>
   <translation>双月形（生成数据）</translation>
  </message>
  <message>
   <source>See how K and Tomek links shape the boundary between two classes.</source>
   <translation>观察 K 和托梅克连接如何改变两个类别之间的边界。</translation>
  </message>
  <message>
   <source>Drag K down to 1, and watch the stray cases get islands of their own.</source>
   <translation>把 K 拖到 1，观察零星的样本如何形成各自的孤岛。</translation>
  </message>
  <message>
   <source>Next, turn on Tomek links, and choose Cleaning above the Map to see them.</source>
   <translation>接下来开启托梅克连接，并在分布图上方选择“清洗”来查看它们。</translation>
  </message>
  <message>
   <source>Set K to 1</source>
   <translation>将 K 设为 1</translation>
  </message>
  <message>
   <source>Seasons (generated)</source>
   <translation>季节（生成数据）</translation>
  </message>
  <message>
   <source>A category table says that autumn is nearer to spring than to winter.</source>
   <translation>取值距离表说明秋季离春季比离冬季更近。</translation>
  </message>
  <message>
   <source>Click an autumn day: its neighbours come from spring too, but not from winter. Edit the category table to change that.</source>
   <translation>点击秋季的一天：它的近邻也来自春季，但不来自冬季。编辑取值距离表可以改变这一点。</translation>
  </message>
  <message>
   <source>Treat all seasons alike</source>
   <translation>对各季节一视同仁</translation>
  </message>
  <message>
   <source>Shoe size and health (generated)</source>
   <translation>鞋码与健康（生成数据）</translation>
  </message>
  <message>
   <source>See why numbers need scaling, and how an irrelevant column blurs every distance.</source>
   <translation>了解数值为何需要缩放，以及无关的列如何干扰所有距离。</translation>
  </message>
  <message>
   <source>Set Scaling to Unscaled, and pulse drowns out temperature. Undo that, then ignore shoe size, which says nothing about health.</source>
   <translation>把“缩放”设为“不缩放”，脉搏就会盖过体温。撤销这一步，再忽略与健康无关的鞋码。</translation>
  </message>
  <message>
   <source>Ignore shoe size</source>
   <translation>忽略鞋码</translation>
  </message>
  <message>
   <source>Breast cancer screening (Wisconsin data)</source>
   <translation>乳腺癌筛查（威斯康星数据）</translation>
  </message>
  <message>
   <source>A missed cancer costs 20, and a second opinion costs 1.</source>
   <translation>漏诊一例癌症的成本为 20，会诊一次的成本为 1。</translation>
  </message>
  <message>
   <source>Click a case that is sent for review to see why. Then see what the reviews are worth.</source>
   <translation>点击一个转人工复核的样本，查看原因。再看这些复核有多大价值。</translation>
  </message>
  <message>
   <source>Allow no second opinions</source>
   <translation>不允许复诊</translation>
  </message>
  <message>
   <source>Bike rentals (generated)</source>
   <translation>自行车租赁（生成数据）</translation>
  </message>
  <message>
   <source>Predict a number: how many bikes are rented in an hour.</source>
   <translation>预测一个数值：每小时租出多少辆自行车。</translation>
  </message>
  <message>
   <source>Drag the K marker. A small K follows the noise, and a large K blurs the rush hours.</source>
   <translation>拖动 K 标记。K 太小会跟随噪声，K 太大会抹平高峰时段。</translation>
  </message>
  <message>
   <source>Set K to 43</source>
   <translation>将 K 设为 43</translation>
  </message>
  <message>
   <source>The target “{name}” is empty in every row.</source>
   <translation>目标“{name}”在所有行中均为空。</translation>
  </message>
  <message>
   <source>“{name}” has a direction (a monotonic constraint), but the target has {count} classes. A direction needs two classes or a numeric target.</source>
   <translation>“{name}”设有方向（单调约束），但目标有 {count} 个类别。方向仅适用于两个类别或数值目标。</translation>
  </message>
  <message>
   <source>“{name}” has a direction, but it is neither a number nor an ordered category. Remove the direction or, if its levels have an order, give it the category table “ordered”.</source>
   <translation>“{name}”设有方向，但它既不是数值，也不是有序的分类型列。请移除方向；若其取值有顺序，请将取值距离表设为“ordered”（有序）。</translation>
  </message>
  <message>
   <source>The direction of “{name}” cannot be “{toward}”. For this target it must be one of {choices}.</source>
   <translation>“{name}”的方向不能是“{toward}”。对此目标，它必须是{choices}之一。</translation>
  </message>
  <message>
   <source>The setting “columns.{name}.kind” cannot be “{kind}”. The kinds of column are {kinds}.</source>
   <translation>设置“columns.{name}.kind”不能是“{kind}”。列的类型有 {kinds}。</translation>
  </message>
  <message>
   <source>Category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>The texts in “{name}” have more than the limit of {limit:,} characters. Use fewer rows, shorten the texts, or ignore the column.</source>
   <translation>“{name}”中的文本超过了 {limit:,} 个字符的上限。请减少行数、缩短文本，或忽略此列。</translation>
  </message>
  <message>
   <source>“{name}” is the target, so it can have no other role.</source>
   <translation>“{name}”是目标，不能再有其他角色。</translation>
  </message>
  <message>
   <source>No column is left to predict the target from. Use at least one column as a predictor (the role “attribute”).</source>
   <translation>没有可用于预测目标的列。请至少将一列用作预测变量（角色“attribute”）。</translation>
  </message>
  <message>
   <source>“{name}” does not hold numbers, so it cannot have bands.</source>
   <translation>“{name}”不是数值列，不能分段。</translation>
  </message>
  <message>
   <source>Choose the target, which is the column that you want to predict.</source>
   <translation>请选择目标，即您想预测的那一列。</translation>
  </message>
  <message>
   <source>The target “{name}” has {count:,} classes, and the limit is {most}. Choose another target or, if it holds numbers, predict it as a number (the task “regress”).</source>
   <translation>目标“{name}”有 {count:,} 个类别，上限为 {most} 个。请另选目标；如果它是数值，也可按数值预测（任务“regress”）。</translation>
  </message>
  <message>
   <source>The target “{name}” has only one class, {only}. At least two are needed.</source>
   <translation>目标“{name}”只有一个类别 {only}。决策至少需要两个类别。</translation>
  </message>
  <message>
   <source>{path} is a TriCover project or model, so it will not be overwritten. Choose another name.</source>
   <translation>{path} 是 TriCover 项目或模型，不会被覆盖。请换一个名称。</translation>
  </message>
  <message>
   <source>{path} is a file. Give the name of a folder.</source>
   <translation>{path} 是文件。请指定文件夹名。</translation>
  </message>
  <message>
   <source>The folder {path} cannot be written to. Choose another one.</source>
   <translation>无法写入文件夹 {path}。请另选一个。</translation>
  </message>
  <message>
   <source>{path} is a device or a pipe. Give the name of a file.</source>
   <translation>{path} 是设备或管道。请给出文件名。</translation>
  </message>
  <message>
   <source>{path} is read-only. Allow writing to it, or choose another name.</source>
   <translation>{path} 是只读文件。请允许写入，或另选一个名称。</translation>
  </message>
  <message>
   <source>{path} belongs to another user, and its folder has the sticky bit, which lets only the owner replace a file. Choose another name, or share it in a folder without that bit.</source>
   <translation>{path} 属于其他用户，且其所在文件夹设有粘滞位，只有所有者才能替换文件。请换一个名称，或改在没有粘滞位的文件夹中共享。</translation>
  </message>
  <message>
   <source>{path} could not be written: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>{path} is a folder. Give the name of a file.</source>
   <translation>{path} 是文件夹。请指定文件名。</translation>
  </message>
  <message>
   <source>{path} is an input or the open project, so it will not be overwritten. Choose another name.</source>
   <translation>{path} 是输入文件或当前打开的项目，不会被覆盖。请换一个名称。</translation>
  </message>
  <message>
   <source>{path} is open in another program. Close it there, and try again.</source>
   <translation>{path} 已在其他程序中打开。请先将其关闭，然后重试。</translation>
  </message>
  <message>
   <source>Compiling the engine for this computer (first run only)</source>
   <translation>正在为本机编译引擎（仅首次运行）</translation>
  </message>
  <message>
   <source>Covers</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <source>The case gets the class of the cover with the nearest centre.</source>
   <translation>该样本取中心最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>The case gets the class of the cover with the strongest pull. Larger and nearer covers pull more strongly.</source>
   <translation>该样本取引力最大的覆盖的类别。覆盖越大、越近，引力越大。</translation>
  </message>
  <message>
   <source>The nearest covers vote (K = {count}), and each class's share of the votes is its probability.</source>
   <translation>由最近的覆盖（K = {count}）投票，得票比例即为概率。</translation>
  </message>
  <message>
   <source>The case therefore gets that class.</source>
   <translation>因此判为该类别。</translation>
  </message>
  <message>
   <source>A boundary case is sent for review while the review budget lasts. After that, it gets the class of the cover with the nearest surface.</source>
   <translation>复核预算未用完时，边界样本转人工复核；用完之后，取表面最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>The case gets the class of the cover with the nearest surface.</source>
   <translation>该样本取表面最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>The most similar past cases vote (K = {count}), and “{name}” gets {share:.0%} of the votes.</source>
   <translation>由最相似的历史样本（K = {count}）投票，“{name}”得票 {share:.0%}。</translation>
  </message>
  <message>
   <source>Neighbours</source>
   <translation>近邻</translation>
  </message>
  <message>
   <source>The prediction is the average of the most similar past cases (K = {count}).</source>
   <translation>预测值是最相似的历史样本（K = {count}）的平均值。</translation>
  </message>
  <message>
   <source>The most similar past cases vote (K = {count}), and each class's share of the votes is its probability.</source>
   <translation>由最相似的历史样本（K = {count}）投票，各类别的得票比例即为其概率。</translation>
  </message>
  <message>
   <source>The vote is tied, so the most similar case settles it.</source>
   <translation>票数持平，因此由最相似的样本决定。</translation>
  </message>
  <message>
   <source>More similar cases count for more.</source>
   <translation>越相似的样本权重越大。</translation>
  </message>
  <message>
   <source>The estimate combines the effect of each predictor with the outcomes of the most similar past cases.</source>
   <translation>该估计综合了各预测变量的影响和最相似历史样本的实际结果。</translation>
  </message>
  <message>
   <source>Every predictor that matters has a fixed direction, so similar past cases are not used.</source>
   <translation>所有起作用的预测变量都设有固定方向，因此不使用相似的历史样本。</translation>
  </message>
  <message>
   <source>No column helps to predict the target, so every case gets the same estimate.</source>
   <translation>没有任何列有助于预测目标，因此所有样本得到相同的估计。</translation>
  </message>
  <message>
   <source>A scorecard gives points to numbers, categories and dates, but this table has no such predictor. It cannot use free text or the group column. Choose another method.</source>
   <translation>评分卡为数值、类别和日期打分，但此表没有这样的预测变量。它不能使用自由文本或分组列。请选择其他方法。</translation>
  </message>
  <message>
   <source>The case's points for “{name}” add up to {points}. Every {double} points double the odds.</source>
   <translation>该样本在评分卡上“{name}”的总分为 {points}。每增加 {double} 分，几率翻倍。</translation>
  </message>
  <message>
   <source>The case's points on the scorecard add up to {points}.</source>
   <translation>该样本在评分卡上的总分为 {points}。</translation>
  </message>
  <message>
   <source>To compare with today's rule, enter it on the Costs page, or name the column that holds today's decisions.</source>
   <translation>要与现行规则比较，请在“成本”页输入该规则，或指定存放现行决策的列。</translation>
  </message>
  <message>
   <source>The same for all</source>
   <translation>所有样本同一决策</translation>
  </message>
  <message>
   <source>Every case gets the same decision: the best one that the limits allow. This is the baseline that a model must beat.</source>
   <translation>所有样本得到同一个决策，即限额允许范围内最好的那个。这是模型必须超越的基线。</translation>
  </message>
  <message>
   <source>Today's rule</source>
   <translation>现行规则</translation>
  </message>
  <message>
   <source>These are the decisions as they are made today, measured with the same costs.</source>
   <translation>这是目前实际作出的决策，按相同的成本衡量。</translation>
  </message>
  <message>
   <source>{method} needs a cost of review. Allow review on the Costs page, or add a “defer” row to the loss file.</source>
   <translation>{method} 需要复核成本。请在“成本”页允许复核，或在损失文件中添加“defer”行。</translation>
  </message>
  <message>
   <source>Nearest centre</source>
   <translation>最近中心</translation>
  </message>
  <message>
   <source>A case gets the class of the cover that contains it. A boundary case gets the class of the cover with the nearest centre.</source>
   <translation>样本取包含它的覆盖的类别。边界域样本取中心最近的覆盖的类别（距中心最近原则）。</translation>
  </message>
  <message>
   <source>Nearest surface</source>
   <translation>最近边界</translation>
  </message>
  <message>
   <source>A case gets the class of the cover that contains it. A boundary case gets the class of the cover with the nearest surface.</source>
   <translation>样本取包含它的覆盖的类别。边界域样本取表面最近的覆盖的类别（距边界最近原则）。</translation>
  </message>
  <message>
   <source>Strongest pull</source>
   <translation>最大引力</translation>
  </message>
  <message>
   <source>A case gets the class of the cover that contains it. A boundary case gets the class of the cover with the strongest pull, which grows with size and nearness.</source>
   <translation>样本取包含它的覆盖的类别。边界域样本取引力最大的覆盖的类别，覆盖越大、越近，引力越大（万有引力原则）。</translation>
  </message>
  <message>
   <source>Cost-aware covers</source>
   <translation>代价敏感覆盖</translation>
  </message>
  <message>
   <source>A case gets the class of the cover that contains it. For a boundary case, the K nearest covers vote, and the action with the lowest expected loss is chosen.</source>
   <translation>样本取包含它的覆盖的类别。边界域样本由最近的 K 个覆盖投票，再选择期望损失最小的行动。</translation>
  </message>
  <message>
   <source>Defer the boundary</source>
   <translation>复核边界域样本</translation>
  </message>
  <message>
   <source>A case gets the class of the cover that contains it. Every boundary case is sent for review.</source>
   <translation>样本取包含它的覆盖的类别。边界域样本一律转人工复核。</translation>
  </message>
  <message>
   <source>Nearest neighbours</source>
   <translation>最近邻</translation>
  </message>
  <message>
   <source>A case gets the majority class of the K most similar past cases, or their average. Costs are ignored.</source>
   <translation>样本取最相似的 K 个历史样本中的多数类别或其平均值，不考虑成本。</translation>
  </message>
  <message>
   <source>Weighted neighbours</source>
   <translation>加权近邻</translation>
  </message>
  <message>
   <source>The K most similar past cases decide, and the more similar ones count for more. Costs are ignored.</source>
   <translation>由最相似的 K 个历史样本决定，越相似权重越大，不考虑成本。</translation>
  </message>
  <message>
   <source>Cost-aware neighbours</source>
   <translation>代价敏感近邻</translation>
  </message>
  <message>
   <source>The K most similar past cases vote, and the action with the lowest expected loss is chosen.</source>
   <translation>由最相似的 K 个历史样本投票，再选择期望损失最小的行动。</translation>
  </message>
  <message>
   <source>Full model</source>
   <translation>完整模型</translation>
  </message>
  <message>
   <source>Similar past cases, covers and small statistical models are combined into calibrated probabilities. Each case gets the action with the lowest expected loss.</source>
   <translation>综合相似的历史样本、覆盖和小型统计模型，得出校准后的概率。每个样本都取期望损失最小的行动。</translation>
  </message>
  <message>
   <source>Similar past cases and small statistical models are combined into a prediction with a 90% interval.</source>
   <translation>综合相似的历史样本和小型统计模型，得出预测值及其 90% 区间。</translation>
  </message>
  <message>
   <source>Scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>Each predictor is split into a few bands, and each band is worth a whole number of points. The scorecard can be exported as a points table or as SQL.</source>
   <translation>每个预测变量分为几段，每段对应整数分值。可导出为分值表或 SQL。</translation>
  </message>
  <message>
   <source>There is no method “{name}”. The methods are {names}.</source>
   <translation>没有名为“{name}”的方法。现有 {names}。</translation>
  </message>
  <message>
   <source>{method} is for classification, but the target is read as a number.</source>
   <translation>{method} 用于分类，但目标按数值读取。</translation>
  </message>
  <message>
   <source>{method} is for regression, but the target is read as classes.</source>
   <translation>{method} 用于回归，但目标按类别读取。</translation>
  </message>
  <message>
   <source>This “{name}” occurs in the training data, so the case is decided as one from a known group.</source>
   <translation>这个“{name}”在训练数据中出现过，因此该样本按已知的组来决策。</translation>
  </message>
  <message>
   <source>This “{name}” does not occur in the training data, so the case is decided as one from a new group.</source>
   <translation>这个“{name}”未在训练数据中出现过，因此该样本按新的组来决策。</translation>
  </message>
  <message>
   <source>The list is cut short here, with {count:,} more not shown.</source>
   <translation>另有 {count:,} 条提示未显示。</translation>
  </message>
  <message>
   <source>{file} is an exported model, not a project. It can score new cases with “tricover score” or in Python. For anything else, open the project that it was exported from.</source>
   <translation>{file} 是导出的模型，不是项目。它可以通过“tricover score”或在 Python 中判定新样本。其他操作请打开导出它的项目。</translation>
  </message>
  <message>
   <source>{file} cannot be read: {reason}.</source>
   <translation>无法读取 {file}：{reason}。</translation>
  </message>
  <message>
   <source>{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.</source>
   <translation>{file} 由较新的 TriCover 保存（格式版本 {version}）。请更新 TriCover 后再打开。</translation>
  </message>
  <message>
   <source>{file} is damaged, or is not a TriCover project.</source>
   <translation>{file} 已损坏，或不是 TriCover 项目。</translation>
  </message>
  <message>
   <source>This file holds only the model of {method}.</source>
   <translation>此文件只含 {method} 的模型。</translation>
  </message>
  <message>
   <source>The project has no previous model, since none has been replaced yet.</source>
   <translation>项目还没有替换过模型，因此没有上一个模型。</translation>
  </message>
  <message>
   <source>The model file contains the predictors and the target of every training row, because new cases are compared with them. Text columns are stored only as numbers and as hashes of recurring words. An identifier that recurs, such as a customer number, counts as a predictor. Other identifiers and ignored columns are left out, unless the losses or overrides use them. If past decisions hid some outcomes, the file also contains those rows and today's decisions.</source>
   <translation>模型文件包含每个训练行的预测变量值和目标，因为新样本要与它们比较。对于文本，它只保存数值和重复出现的词语的哈希值。重复出现的标识符（如客户编号）属于预测变量。除损失或强制规则读取的列之外，它不包含其他标识符或被忽略的列。如果过去的决策掩盖了部分结果，它还包含那些行和现行决策。</translation>
  </message>
  <message>
   <source>This project was saved by TriCover 1.0. Its decisions are as they were saved, but new cases and reasons use the current version of ctk-plus, refitted on the same rows.</source>
   <translation>此项目来自 TriCover 1.0。已有的决策保持不变，但新样本和理由来自在相同数据行上重新拟合的新版 ctk-plus。</translation>
  </message>
  <message>
   <source>{path} holds scored files or outcomes, which would be lost. Move it away, or choose another name or folder.</source>
   <translation>{path} 中含有已判定文件或实际结果，覆盖后将会丢失。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>{path} holds rows that updates have added, which would be lost. Move it away, or choose another name or folder.</source>
   <translation>{path} 含有更新时添加的行，这些行将会丢失。请将其移走，或选择其他名称或文件夹。</translation>
  </message>
  <message>
   <source>{path} holds reviews, which would be lost. Move it away, or choose another name or folder.</source>
   <translation>{path} 中含有复核记录，覆盖后将会丢失。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>{path} is a project, so an exported model will not replace it. Choose another name.</source>
   <translation>{path} 是项目，不会被导出的模型替换。请换一个名称。</translation>
  </message>
  <message>
   <source>{problem} It may hold someone's work, so it will not be overwritten. Move it away, or choose another name or folder.</source>
   <translation>{problem} 其中可能含有他人的工作，因此不会被覆盖。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>The project already uses the data in {file}. Nothing was changed.</source>
   <translation>项目已在使用 {file} 中的数据。未作任何更改。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the project has: {names}. Add them, or ignore them in the project first. Nothing was changed.</source>
   <translation>{file} 缺少项目中的列：{names}。请补上这些列，或先在项目中忽略它们。未作任何更改。</translation>
  </message>
  <message>
   <source>“{cell}” is not a type. Put quotation marks around a name with spaces.</source>
   <translation>“{cell}”不是类型。请给含空格的名称加上引号。</translation>
  </message>
  <message>
   <source>It has {count:,} values for {expected:,} attributes. Put quotation marks around a value with spaces.</source>
   <translation>该行有 {count:,} 个值，而属性有 {expected:,} 个。请给含空格的值加上引号。</translation>
  </message>
  <message>
   <source>Cannot read line {line} of {file} as ARFF. {problem}</source>
   <translation>无法按 ARFF 格式读取 {file} 的第 {line} 行。{problem}</translation>
  </message>
  <message>
   <source>“{cell}” is not among the declared values of “{name}”.</source>
   <translation>“{cell}”不在“{name}”已声明的取值中。</translation>
  </message>
  <message>
   <source>Each line above @data must hold @attribute, a name and a type.</source>
   <translation>@data 之前的每一行都必须包含 @attribute、名称和类型。</translation>
  </message>
  <message>
   <source>A brace is not closed. Put quotation marks around a value with a percent sign.</source>
   <translation>花括号没有闭合。请给含百分号的值加上引号。</translation>
  </message>
  <message>
   <source>A sparse row must hold pairs of an index from 0 to {last} and a value.</source>
   <translation>稀疏行必须由成对的索引（0 到 {last}）和值组成。</translation>
  </message>
  <message>
   <source>{file} has row weights, such as {weight} on line {line}, and TriCover counts every row once. Remove the weights, or repeat each row as often as its weight.</source>
   <translation>{file} 含有行权重，例如第 {line} 行的 {weight}，而 TriCover 对每行只计一次。请删除权重，或按权重重复各行。</translation>
  </message>
  <message>
   <source>“{name}” is declared numeric, but holds “{cell}”.</source>
   <translation>“{name}”声明为数值型，却含有“{cell}”。</translation>
  </message>
  <message>
   <source>The quotation marks between lines {first} and {last} of {file} do not pair up.</source>
   <translation>{file} 第 {first} 行至第 {last} 行之间的引号不成对。</translation>
  </message>
  <message>
   <source>The typed case</source>
   <translation>手动输入的样本</translation>
  </message>
  <message>
   <source>Reading {file}</source>
   <translation>正在读取 {file}</translation>
  </message>
  <message>
   <source>In “{name}”, {cells} matched the training data except for a full stop, so the training data's spelling was used.</source>
   <translation>“{name}”中的 {cells} 与训练数据仅差一个句点，已采用训练数据的写法。</translation>
  </message>
  <message>
   <source>The percentages in “{name}” were read as fractions, as they were in the training data.</source>
   <translation>已按训练数据的方式，将“{name}”中的百分数读作小数。</translation>
  </message>
  <message>
   <source>“{name}” was in percent in the training data. Check that this file does not write 45% as 0.45.</source>
   <translation>训练数据中“{name}”以百分数表示。请检查此处是否把 45% 写成了 0.45。</translation>
  </message>
  <message>
   <source>“{cell}” in “{name}” on line {line} of {file} may have a thousands separator or a decimal mark. Set the decimal mark in the import options.</source>
   <translation>{file} 第 {line} 行“{name}”中的“{cell}”，其符号既可能是千位分隔符，也可能是小数点。请在导入选项中设置小数点符号。</translation>
  </message>
  <message>
   <source>Encoding: {encoding}. Separator: {separator}. Decimal mark: “{decimal}”.</source>
   <translation>编码：{encoding}。分隔符：{separator}。小数点符号：“{decimal}”。</translation>
  </message>
  <message>
   <source>{low:g} to {high:g}, mean {mean:g}</source>
   <translation>{low:g} 至 {high:g}，均值 {mean:g}</translation>
  </message>
  <message>
   <source>Rows: {rows:,}. Columns: {columns:,}.</source>
   <translation>行数：{rows:,}。列数：{columns:,}。</translation>
  </message>
  <message>
   <source>Sheet: “{sheet}”.</source>
   <translation>工作表：“{sheet}”。</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>The header is on line {line}.</source>
   <translation>表头在第 {line} 行。</translation>
  </message>
  <message>
   <source>The file has no header.</source>
   <translation>文件没有表头。</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>Missing</source>
   <translation>缺失值</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>The separator cannot be {mark}. Use one character, such as a comma.</source>
   <translation>分隔符不能是 {mark}。请使用单个字符，例如逗号。</translation>
  </message>
  <message>
   <source>“{cell}” in “{name}” on line {line} was read as {value}. If that is wrong, set the decimal mark in the import options.</source>
   <translation>已将“{name}”第 {line} 行的“{cell}”读作 {value}。如果有误，请在导入选项中设置小数点符号。</translation>
  </message>
  <message>
   <source>Spellings were also merged, or cells read as missing, in {names}.</source>
   <translation>{names} 中也有不同写法被合并，或有单元格被读作缺失。</translation>
  </message>
  <message>
   <source>{file} needs the library pyarrow. Run this in a terminal, then start TriCover again: {command}</source>
   <translation>{file} 需要 pyarrow 库。请在终端中运行以下命令，然后重新启动 TriCover：{command}</translation>
  </message>
  <message>
   <source>{file} needs the library pyarrow, which has no build for Windows on ARM. Save the table as CSV, or run TriCover with Python for x64.</source>
   <translation>{file} 需要 pyarrow 库，但它没有适用于 ARM 版 Windows 的版本。请将表格另存为 CSV，或使用 x64 版 Python 运行 TriCover。</translation>
  </message>
  <message>
   <source>{file} is damaged or password-protected ({reason}). Save it again as CSV.</source>
   <translation>{file} 已损坏或已加密（{reason}）。请重新另存为 CSV。</translation>
  </message>
  <message>
   <source>The input</source>
   <translation>输入数据</translation>
  </message>
  <message>
   <source>Columns with no name and no values were skipped (column {places}).</source>
   <translation>已跳过既无名称也无数据的列（第 {places} 列）。</translation>
  </message>
  <message>
   <source>Empty or repeated column names were replaced with {names}.</source>
   <translation>已将空白或重复的列名替换为 {names}。</translation>
  </message>
  <message>
   <source>Blank lines were skipped ({lines}).</source>
   <translation>已跳过空行：{lines}。</translation>
  </message>
  <message>
   <source>Comments were skipped on {lines}, starting with “{text}”.</source>
   <translation>已将以“{text}”开头的{lines}作为注释跳过。</translation>
  </message>
  <message>
   <source>The repeated header on {lines} was skipped.</source>
   <translation>已跳过{lines}的重复表头。</translation>
  </message>
  <message>
   <source>There are too few cells on {lines}, so the last columns count as missing there. Check that no cell was left out further left.</source>
   <translation>{lines}的单元格不足，末尾几列按缺失值处理。请检查左侧是否漏了单元格。</translation>
  </message>
  <message>
   <source>A cell in quotation marks contains a line break on {lines}. Check that no closing quotation mark is missing.</source>
   <translation>{lines}有带引号的单元格包含换行。请检查是否漏了后引号。</translation>
  </message>
  <message>
   <source>The text above the table, on {lines}, was skipped: “{text}”. To start elsewhere, set the header row in the import options.</source>
   <translation>已跳过表格上方{lines}的文字：“{text}”。如需从别处开始，请在导入选项中设置表头行。</translation>
  </message>
  <message>
   <source>Line {line} of {file} holds no column names. Set another header row, or 0 for none.</source>
   <translation>{file} 的第 {line} 行没有列名。请另设表头行，无表头则设为 0。</translation>
  </message>
  <message>
   <source>Line 1 was skipped, because it only names the separator.</source>
   <translation>已跳过第 1 行，该行仅用于指明分隔符。</translation>
  </message>
  <message>
   <source>{file} is empty, or starts with thousands of blank lines.</source>
   <translation>{file} 为空，或以数千个空行开头。</translation>
  </message>
  <message>
   <source>The header has one name fewer than the rows have cells, so the first column was read as row labels.</source>
   <translation>表头的列名比各行的单元格少一个，因此将第一列读作行标签。</translation>
  </message>
  <message>
   <source>Line {line} was skipped, because it holds units or labels: “{text}”.</source>
   <translation>已跳过第 {line} 行，其内容是单位或说明：“{text}”。</translation>
  </message>
  <message>
   <source>No header was found. If line {line} holds the column names, set the header row in the import options.</source>
   <translation>未找到表头。如果第 {line} 行是列名，请在导入选项中设置表头行。</translation>
  </message>
  <message>
   <source>Line {line} was read as the header. If it holds data, set the header row to 0 in the import options.</source>
   <translation>已将第 {line} 行读作表头。如果它是数据，请在导入选项中将表头行设为 0。</translation>
  </message>
  <message>
   <source>there is no row for {labels}, only for {actions}</source>
   <translation>缺少 {labels} 的行，只有 {actions} 的行</translation>
  </message>
  <message>
   <source>it has no loss for “{label}”</source>
   <translation>缺少“{label}”的损失</translation>
  </message>
  <message>
   <source>“{cell}” is not a number</source>
   <translation>“{cell}”不是数值</translation>
  </message>
  <message>
   <source>“{cell}” may have a thousands separator. Write it without one, or with four decimals</source>
   <translation>“{cell}”可能含千位分隔符。请去掉千位分隔符，或写成四位小数</translation>
  </message>
  <message>
   <source>“{cell}” is over the limit of 1e15. Use a larger unit</source>
   <translation>“{cell}”超过 1e15。请使用更大的单位</translation>
  </message>
  <message>
   <source>it must name 2 to {most} classes, each once, not {labels}</source>
   <translation>必须列出 2 至 {most} 个互不重复的类别，而不是 {labels}</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file}: {problem}.</source>
   <translation>损失文件 {file} 的第 {line} 行：{problem}。</translation>
  </message>
  <message>
   <source>{file} is too large to be a loss file. Check that it is the right one.</source>
   <translation>{file} 过大，不像是损失文件。请检查是否选对了文件。</translation>
  </message>
  <message>
   <source>The DataFrame of losses does not say which action each row is. Name the actions in its index, as in index=[{names}], or in its first column.</source>
   <translation>损失 DataFrame 没有说明每一行是哪个行动。请在其索引中写出行动名称，例如 index=[{names}]，或写在第一列中。</translation>
  </message>
  <message>
   <source>{file} starts with “{text}”, so its rows were read as the true classes and its columns as the actions.</source>
   <translation>{file} 以“{text}”开头，因此各行按真实类别读取，各列按行动读取。</translation>
  </message>
  <message>
   <source>The loss file {file} holds no table. Its first line should look like “decide,good,bad”.</source>
   <translation>损失文件 {file} 中没有表格。请以“decide,good,bad”这样的表头开始。</translation>
  </message>
  <message>
   <source>it has more losses than classes. Put a cell that holds a comma in quotation marks</source>
   <translation>损失的个数多于类别数。含逗号的单元格请加引号</translation>
  </message>
  <message>
   <source>The header of the DataFrame of losses: {problem}.</source>
   <translation>损失 DataFrame 的表头：{problem}。</translation>
  </message>
  <message>
   <source>Row {row} of the DataFrame of losses: {problem}.</source>
   <translation>损失 DataFrame 的第 {row} 行：{problem}。</translation>
  </message>
  <message>
   <source>The DataFrame of losses needs a row for each action and a column for each class.</source>
   <translation>损失 DataFrame 需要每个行动一行、每个类别一列。</translation>
  </message>
  <message>
   <source>an action has no name, or “{label}” has a second row</source>
   <translation>有行动没有名称，或“{label}”的行重复出现</translation>
  </message>
  <message>
   <source>lines {lines} and {count:,} more</source>
   <translation>第 {lines} 行及另外 {count:,} 行</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>lines {lines}</source>
   <translation>第 {lines} 行</translation>
  </message>
  <message>
   <source>“{name}” was read as a category, because its commas seem to separate choices in a list.</source>
   <translation>“{name}”中的逗号像是在列举选项，因此读作分类。</translation>
  </message>
  <message>
   <source>A quotation mark on line {line} of {file} is never closed. Close it or remove it.</source>
   <translation>{file} 第 {line} 行有未闭合的引号。请将其补全或删除。</translation>
  </message>
  <message>
   <source>Line {line} of {file} has an extra cell, “{cell}”, after column {columns:,}. Remove it, put quotation marks around a cell that holds the separator, or set the separator or the header row.</source>
   <translation>{file} 第 {line} 行在第 {columns:,} 列之后多出单元格“{cell}”。请将其删除，或给含分隔符的单元格加上引号，或设置分隔符或表头行。</translation>
  </message>
  <message>
   <source>“{name}” contains {value}, which is far from its other values. If it stands for a missing value, add it to the missing codes in the import options.</source>
   <translation>“{name}”中的 {value} 与其余数值相差很远。如果它表示缺失值，请在导入选项中将其加入缺失代码。</translation>
  </message>
  <message>
   <source>Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.</source>
   <translation>{file} 的第 {line} 行不是 {encoding} 文本。请设置编码，或将文件另存为 UTF-8。</translation>
  </message>
  <message>
   <source>The notices about labelled codes are cut short, with {count:,} more not shown.</source>
   <translation>另有 {count:,} 条关于带标签代码的提示未列出。</translation>
  </message>
  <message>
   <source>The workbook has the sheets {names}, and “{name}” was read. To read another, set the sheet in the import options.</source>
   <translation>工作簿含有工作表 {names}，已读取“{name}”。如需读取其他工作表，请在导入选项中设置。</translation>
  </message>
  <message>
   <source>The file was read with the encoding {encoding}. If letters look wrong, set the encoding in the import options.</source>
   <translation>已按 {encoding} 编码读取文件。如有乱码，请在导入选项中设置编码。</translation>
  </message>
  <message>
   <source>There is no file {path}. Check its name and folder.</source>
   <translation>文件 {path} 不存在。请检查文件名和所在文件夹。</translation>
  </message>
  <message>
   <source>{file} is damaged or incomplete. Copy or compress it again.</source>
   <translation>{file} 已损坏或不完整。请重新复制或压缩。</translation>
  </message>
  <message>
   <source>{path} cannot be read: {reason}. Choose another file.</source>
   <translation>无法读取 {path}：{reason}。请选择其他文件。</translation>
  </message>
  <message>
   <source>{file} does not fit in memory. Use a sample of its rows.</source>
   <translation>内存容纳不下 {file}。请抽取部分行。</translation>
  </message>
  <message>
   <source>Line {line} of {file} repeats the header with the columns in another order. Give both parts of the file the same order.</source>
   <translation>{file} 第 {line} 行重复了表头，但列的顺序不同。请统一文件前后两部分的列顺序。</translation>
  </message>
  <message>
   <source>{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV.</source>
   <translation>{file} 不是已知编码的文本。请设置编码，或另存为 UTF-8 CSV。</translation>
  </message>
  <message>
   <source>There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.</source>
   <translation>没有“{encoding}”这种编码。请尝试 utf-8、utf-16、cp1252 或 gb18030。</translation>
  </message>
  <message>
   <source>The totals on {lines} were skipped.</source>
   <translation>已跳过{lines}的合计。</translation>
  </message>
  <message>
   <source>Line {line} is labelled as a total, but it is not the sum of the rows above, so it was kept as data.</source>
   <translation>第 {line} 行标为合计，但并不等于上方各行之和，因此作为数据保留。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, so {cells} on {lines} will count as missing.</source>
   <translation>“{name}”是数值列，因此{lines}的 {cells} 将视为缺失。</translation>
  </message>
  <message>
   <source>In “{name}”, the sign &lt; or &gt; was dropped from {cells} on {lines}, and the number was kept.</source>
   <translation>已去掉“{name}”中{lines}的 {cells} 里的 &lt; 或 &gt;，只保留数值。</translation>
  </message>
  <message>
   <source>“{name}” mixes the units {signs}, which are not converted.</source>
   <translation>“{name}”混用了单位 {signs}，未作换算。</translation>
  </message>
  <message>
   <source>“{name}” mixes decimal points and decimal commas. Check {cells} on {lines}.</source>
   <translation>“{name}”混用了小数点和小数逗号。请检查{lines}的 {cells}。</translation>
  </message>
  <message>
   <source>In “{name}”, other spellings of the same value were merged with {cells} on {lines}. To keep upper and lower case apart, choose to keep letter case in the import options.</source>
   <translation>已将“{name}”中{lines}的 {cells} 与同一取值的其他写法合并。如需区分大小写，请在导入选项中选择“区分大小写”。</translation>
  </message>
  <message>
   <source>“{name}” was read as numbers in the unit “{sign}”.</source>
   <translation>已将“{name}”读作以“{sign}”为单位的数值。</translation>
  </message>
  <message>
   <source>In “{name}”, {cells} on {lines} differs from “{other}” only by a full stop, but was kept as a separate value.</source>
   <translation>“{name}”中{lines}的 {cells} 与“{other}”仅差一个句点，未合并。</translation>
  </message>
  <message>
   <source>Columns of lists or binary data were left out: {names}.</source>
   <translation>已略去 {names}，其单元格中是列表或二进制数据。</translation>
  </message>
  <message>
   <source>{file} has no column of numbers or text. It has only lists or binary data, in {names}.</source>
   <translation>{file} 没有数值列或文本列。{names} 中都是列表或二进制数据。</translation>
  </message>
  <message>
   <source>{path} is not a file. Choose a CSV or .xlsx file.</source>
   <translation>{path} 不是文件。请选择 CSV 或 .xlsx 文件。</translation>
  </message>
  <message>
   <source>The archive {file} must hold exactly one table, but it holds {names}. Extract the one that you want to read.</source>
   <translation>{file} 必须只含一个表格，但其中有：{names}。请解压要读取的文件。</translation>
  </message>
  <message>
   <source>Each case in a list must be a dict of column names and values, but case {number:,} is of type {kind}.</source>
   <translation>列表中的每个样本都必须是由列名和值组成的字典，但第 {number:,} 个样本的类型是 {kind}。</translation>
  </message>
  <message>
   <source>The columns must have the same length, but “{first}” has {rows:,} values and “{other}” has {count:,}.</source>
   <translation>各列的长度必须相同，但“{first}”有 {rows:,} 个值，“{other}”有 {count:,} 个。</translation>
  </message>
  <message>
   <source>“{name}” holds a value of type {kind}. Give one number, text or date for each case.</source>
   <translation>“{name}”含有类型为 {kind} 的值。请为每个样本提供一个数值、文本或日期。</translation>
  </message>
  <message>
   <source>The text {text} is not valid Unicode.</source>
   <translation>文本 {text} 不是有效的 Unicode。</translation>
  </message>
  <message>
   <source>In “{name}”, the labelled codes {codes} were read as missing.</source>
   <translation>在“{name}”中，已将带标签的代码 {codes} 读作缺失。</translation>
  </message>
  <message>
   <source>In “{name}”, the labelled codes {codes} were read as numbers. If one stands for a missing value, add it to the missing codes in the import options.</source>
   <translation>在“{name}”中，已将带标签的代码 {codes} 读作数值。如果其中某个表示缺失值，请在导入选项中将其加入缺失代码。</translation>
  </message>
  <message>
   <source>{file} has no sheet “{name}”. Choose from {names}.</source>
   <translation>{file} 中没有工作表“{name}”。请从 {names} 中选择。</translation>
  </message>
  <message>
   <source>The sheet “{name}” of {file} has values as far as row {row:,} and column {column}, which is over the limit of {limit:,} cells. Delete any stray value outside the table, or save the table as CSV.</source>
   <translation>{file} 的工作表“{name}”中的值延伸到第 {row:,} 行和 {column} 列，超过了 {limit:,} 个单元格的上限。请删除表格之外的零散值，或将表格另存为 CSV。</translation>
  </message>
  <message>
   <source>{file} has formulas whose results were not saved. Open it in a spreadsheet program, and save it again.</source>
   <translation>{file} 中的公式没有计算结果。请用电子表格软件打开并保存。</translation>
  </message>
  <message>
   <source>Removed rows</source>
   <translation>移除的行</translation>
  </message>
  <message>
   <source>Kept rows</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>Notices that quote cells of {names} are left out here. The window and “tricover inspect” show them.</source>
   <translation>引用了{names}单元格内容的提示在此省略。可在窗口中或用“tricover inspect”查看。</translation>
  </message>
  <message>
   <source>Qt cannot be loaded, so the report has no plots and no PDF is written: {reason}</source>
   <translation>无法加载 Qt，因此报告不含图表，也不会写出 PDF：{reason}</translation>
  </message>
  <message>
   <source>A report's name must end in .html, .pdf or .xlsx, unlike {file}.</source>
   <translation>报告的文件名须以 .html、.pdf 或 .xlsx 结尾，{file} 不符合要求。</translation>
  </message>
  <message>
   <source>The report's format can be html, pdf or xlsx, not “{name}”.</source>
   <translation>报告格式只能是 html、pdf 或 xlsx，不能是“{name}”。</translation>
  </message>
  <message>
   <source>Health of {file}</source>
   <translation>{file} 的健康状况</translation>
  </message>
  <message>
   <source>Can the decisions be trusted?</source>
   <translation>这些决策可信吗？</translation>
  </message>
  <message>
   <source>The costs behind these decisions</source>
   <translation>这些决策所依据的成本</translation>
  </message>
  <message>
   <source>en</source>
   <translation>zh-CN</translation>
  </message>
  <message>
   <source>Contents</source>
   <translation>目录</translation>
  </message>
  <message>
   <source>{figure}, for an average case</source>
   <translation>{figure}（按平均样本）</translation>
  </message>
  <message>
   <source>The table lists the costliest mistakes of {method} ({shown} of {count:,}). Row 1 is the first row below the header.</source>
   <translation>下表列出 {method} 成本最高的错误（共 {count:,} 个，列出 {shown} 个）。表头下方的第一行为第 1 行。</translation>
  </message>
  <message>
   <source>The costliest mistakes</source>
   <translation>成本最高的错误</translation>
  </message>
  <message>
   <source>Worse than the best action by</source>
   <translation>比最佳行动差</translation>
  </message>
  <message>
   <source>Truth</source>
   <translation>实际结果</translation>
  </message>
  <message>
   <source>Decision</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Cases</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>{method} made no mistake on the held-out cases.</source>
   <translation>{method} 在留出样本上没有出错。</translation>
  </message>
  <message>
   <source>Cost of these mistakes</source>
   <translation>这些错误的成本</translation>
  </message>
  <message>
   <source>The costliest kinds of mistake</source>
   <translation>成本最高的错误类型</translation>
  </message>
  <message>
   <source>{file} cannot be written in the {suffix} format. End its name in one of these: {suffixes}.</source>
   <translation>{file} 无法写成 {suffix} 格式。文件名请以下列之一结尾：{suffixes}。</translation>
  </message>
  <message>
   <source>{path} looks like the name of a file, but a study is written to a folder. Name a folder.</source>
   <translation>{path} 看起来是文件名，但研究要写入文件夹。请指定一个文件夹。</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Boundary cases</source>
   <translation>边界域样本</translation>
  </message>
  <message>
   <source>High-cost errors</source>
   <translation>高成本误分类数</translation>
  </message>
  <message>
   <source>Error rate</source>
   <translation>错误率</translation>
  </message>
  <message>
   <source>As in the paper, this table counts only the boundary cases, which the covers leave undecided.</source>
   <translation>与论文一致，本表只统计覆盖未能判定的边界样本。</translation>
  </message>
  <message>
   <source>The rows come from {file} and from the files that later updates added, which are named in the notices. No single file holds them all, so keep the project. To repeat the study, open the project and press Run. Its settings are:</source>
   <translation>这些行来自 {file} 以及历次更新加入的文件，其名称见提示。没有哪个文件单独包含全部行，因此请保留项目。要重复这项研究，请打开项目并点击“运行”。其设置如下：</translation>
  </message>
  <message>
   <source>Data file: {file}</source>
   <translation>数据文件：{file}</translation>
  </message>
  <message>
   <source>SHA-256 of the file: {checksum}</source>
   <translation>文件的 SHA-256：{checksum}</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>随机种子：{seed}</translation>
  </message>
  <message>
   <source>TriCover version: {version}</source>
   <translation>TriCover 版本：{version}</translation>
  </message>
  <message>
   <source>Save these settings as settings.toml. Any setting that is not listed has its default value.</source>
   <translation>将以下设置保存为 settings.toml。未列出的项均取默认值。</translation>
  </message>
  <message>
   <source>Then run:</source>
   <translation>然后运行：</translation>
  </message>
  <message>
   <source>The rest of this report uses settings that were changed after these runs.</source>
   <translation>本报告其余部分所用的设置在这些运行之后已更改。</translation>
  </message>
  <message>
   <source>{file} cannot be written in the {suffix} format, which is only for the method “scorecard”. Choose that method, or end the name in .tricover.</source>
   <translation>{file} 不能写成 {suffix} 格式，该格式仅适用于方法“scorecard”。请选择该方法，或让文件名以 .tricover 结尾。</translation>
  </message>
  <message>
   <source>Model {id} decided them. The figures differ from the study's, since this file has other cases.</source>
   <translation>这些决策由模型 {id} 作出。由于此文件中是另一批样本，其数字与研究中的不同。</translation>
  </message>
  <message>
   <source>The decisions for {file}</source>
   <translation>{file} 的决策</translation>
  </message>
  <message>
   <source>What drives it</source>
   <translation>主要影响因素</translation>
  </message>
  <message>
   <source>The decisions depend on “{name}”, which is of a kind that SQL cannot read, such as free text. Ignore that column, and run the study again.</source>
   <translation>决策取决于“{name}”，而 SQL 无法读取这类列（如自由文本）。请忽略该列并重新运行研究。</translation>
  </message>
  <message>
   <source>The SQL query cannot read the dates in “{name}”. Write them like 2024-01-31 in the training file, or ignore that column, and run the study again.</source>
   <translation>SQL 查询无法读取“{name}”中的日期。请在训练文件中写成 2024-01-31 的形式，或忽略该列，然后重新运行研究。</translation>
  </message>
  <message>
   <source>An override compares “{name}” with a time in a time zone, which the SQL query cannot do. Write the time without its zone.</source>
   <translation>有一条强制规则将“{name}”与带时区的时间比较，SQL 查询无法做到。请写不带时区的时间。</translation>
  </message>
  <message>
   <source>Which cases keep their past decision depends on {names}, but an SQL query can neither read free text nor list the groups in the training data. To get the query, set each such column's Weight to 0 on the Data page, or put {lines} under [columns] in the settings file. Then run the study again.</source>
   <translation>哪些样本沿用以往决策取决于 {names}，但 SQL 查询既无法读取自由文本，也不能列出训练数据中的分组。要得到查询，请在“数据”页将这些列的权重设为 0，或在设置文件的 [columns] 下写入 {lines}，然后重新运行研究。</translation>
  </message>
  <message>
   <source>The query decides each row of the table “{table}”. It gives its results first, then the row's number ({row}), and then the row's own columns.</source>
   <translation>此查询为表“{table}”的每一行作出决策。它先给出结果，再给出行号（{row}），最后是该行原有的列。</translation>
  </message>
  <message>
   <source>Numbers must have no units or thousands separators, and dates must be in digits, such as 2024-01-31. A row with any other number or date gets no decision, and “{column}” shows that cell.</source>
   <translation>数值不得带单位或千位分隔符，日期必须用数字书写，如 2024-01-31。含有其他形式数值或日期的行不会得到决策，“{column}”会显示该单元格。</translation>
  </message>
  <message>
   <source>The SQL query supports at most {limit} classes or actions. Export the points table instead.</source>
   <translation>SQL 查询最多支持 {limit} 个类别或行动。请导出分值表。</translation>
  </message>
  <message>
   <source>A case gets a limited action if it passes the study's threshold, as in “tricover score --capacity-by threshold”.</source>
   <translation>样本达到研究得出的阈值即可得到有限额的行动，与“tricover score --capacity-by threshold”相同。</translation>
  </message>
  <message>
   <source>“{text}” holds a NUL character, which SQL cannot express.</source>
   <translation>“{text}”含有 NUL 字符，SQL 无法表示。</translation>
  </message>
  <message>
   <source>Decision study of {file}</source>
   <translation>{file} 的决策研究</translation>
  </message>
  <message>
   <source>Model {id}</source>
   <translation>模型 {id}</translation>
  </message>
  <message>
   <source>Recommendation</source>
   <translation>建议</translation>
  </message>
  <message>
   <source>Assumptions</source>
   <translation>前提假设</translation>
  </message>
  <message>
   <source>What drives the estimates</source>
   <translation>影响估计的因素</translation>
  </message>
  <message>
   <source>Data quality</source>
   <translation>数据质量</translation>
  </message>
  <message>
   <source>Results by group</source>
   <translation>分组结果</translation>
  </message>
  <message>
   <source>Model identity</source>
   <translation>模型标识</translation>
  </message>
  <message>
   <source>The evidence</source>
   <translation>评估依据</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>The scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>Runs compared</source>
   <translation>运行比较</translation>
  </message>
  <message>
   <source>How to repeat this study</source>
   <translation>如何复现本研究</translation>
  </message>
  <message>
   <source>What each method does</source>
   <translation>各方法简介</translation>
  </message>
  <message>
   <source>Appendix: plots</source>
   <translation>附录：图表</translation>
  </message>
  <message>
   <source>Some texts in {names} are too long for Excel, and were shortened. The full texts are in decisions.csv.</source>
   <translation>{names} 中的文本超出 Excel 的长度上限，已被截断。完整内容见 decisions.csv。</translation>
  </message>
  <message>
   <source>The decisions have more rows than Excel can hold. They are in decisions.csv.</source>
   <translation>决策的行数超出 Excel 的行数上限，已保存在 decisions.csv 中。</translation>
  </message>
  <message>
   <source>[Shortened from {count:,} characters] </source>
   <translation>[已截断，原有 {count:,} 个字符] </translation>
  </message>
  <message>
   <source>The table is too large for Excel. Export it as CSV.</source>
   <translation>表格过大，Excel 无法容纳。请导出为 CSV。</translation>
  </message>
  <message>
   <source>A text in {names} is too long for a cell of Excel. Export it as CSV.</source>
   <translation>{names} 中有文本超出 Excel 单元格的长度上限。请导出为 CSV。</translation>
  </message>
  <message>
   <source>The capacity for “{action}” is limited, and this case did not qualify for it.</source>
   <translation>“{action}”有限额，该样本未能入选。</translation>
  </message>
  <message>
   <source>Its values lie far from those of all past cases, so a person should decide.</source>
   <translation>它的取值远离所有以往样本，因此应由人工决定。</translation>
  </message>
  <message>
   <source>Cases like this one got “{action}” in the past, which hid their outcomes, so it keeps that action.</source>
   <translation>相似样本过去得到的是“{action}”，这掩盖了它们的结果，因此它保持该行动。</translation>
  </message>
  <message>
   <source>The prediction rests on all of its values together, and no single one is named.</source>
   <translation>预测值由它的全部取值共同决定，不单独列出某一项。</translation>
  </message>
  <message>
   <source>The method is a baseline, which does not look at the case's values.</source>
   <translation>该方法是基线，不考虑样本的取值。</translation>
  </message>
  <message>
   <source>The amount at stake decided it: {values}. At the usual stakes it would get “{action}”.</source>
   <translation>由涉及的金额决定：{values}。若为通常的金额，它会得到“{action}”。</translation>
  </message>
  <message>
   <source>The capacity for review by a person is limited, and this case did not qualify for it.</source>
   <translation>人工复核有限额，该样本未能入选。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of cases like this one, so a person should decide.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此应由人工决定。</translation>
  </message>
  <message>
   <source>On all of its values together, no action is expected to do better than “{action}”.</source>
   <translation>综合它的全部取值，预计没有哪个行动优于“{action}”。</translation>
  </message>
  <message>
   <source>An override rule decided it: {values}.</source>
   <translation>由强制规则决定：{values}。</translation>
  </message>
  <message>
   <source>{value}, not {limit}</source>
   <translation>{value}，而不是 {limit}</translation>
  </message>
  <message>
   <source>It lies in the boundary between the classes, so a person should decide.</source>
   <translation>它位于类别之间的边界域，因此应由人工决定。</translation>
  </message>
  <message>
   <source>Its values together point to a class that calls for “{action}”.</source>
   <translation>它的全部取值共同指向一个应采取“{action}”的类别。</translation>
  </message>
  <message>
   <source>Its estimated chance of “{name}” is {chance}, at which no action is expected to do better than “{action}”.</source>
   <translation>它属于“{name}”的估计概率为 {chance}，此时预计没有哪个行动优于“{action}”。</translation>
  </message>
  <message>
   <source>An override rule gives “{action}” to every case that no earlier rule decides.</source>
   <translation>一条强制规则对前面的规则未决定的所有样本都给出“{action}”。</translation>
  </message>
  <message>
   <source>{value}, which is below {limit}</source>
   <translation>{value}，低于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is at most {limit}</source>
   <translation>{value}，不高于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is above {limit}</source>
   <translation>{value}，高于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is at least {limit}</source>
   <translation>{value}，不低于 {limit}</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>{value}, which is before {limit}</source>
   <translation>{value}，早于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is no later than {limit}</source>
   <translation>{value}，不晚于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is after {limit}</source>
   <translation>{value}，晚于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is no earlier than {limit}</source>
   <translation>{value}，不早于 {limit}</translation>
  </message>
  <message>
   <source>{name} is estimated from the case's other values</source>
   <translation>{name} 由该样本的其他取值估计得出</translation>
  </message>
  <message>
   <source>In {file}, “{name}” is {unknown} in {rows}, but the study's classes are {classes}. Those outcomes are left out, so the real loss and the saving may be wrong. Rename them, or leave an unknown outcome blank.</source>
   <translation>在 {file} 中，有 {rows}的“{name}”为 {unknown}，但研究的类别是 {classes}。这些结果未被计入，因此实际损失和节省额可能有误。请将其改名，或将未知的结果留空。</translation>
  </message>
  <message>
   <source>The file has no column “{name}”, so every case is decided as if its “{name}” were new.</source>
   <translation>没有“{name}”列，因此每个样本都按新的“{name}”来决策。</translation>
  </message>
  <message>
   <source>“{name}” holds no readable date, so it counts as missing. Write dates like 2024-01-31.</source>
   <translation>“{name}”中没有可读取的日期，因此按缺失值处理。请按 2024-01-31 的格式书写日期。</translation>
  </message>
  <message>
   <source>None of the values of “{name}” occurs in the training data, which has values such as {levels}.</source>
   <translation>“{name}”的取值都未在训练数据中出现过；训练数据中的取值如 {levels}。</translation>
  </message>
  <message>
   <source>{file} has no outcome or review for any case of the scored file.</source>
   <translation>{file} 中没有已判定文件里任何样本的结果或复核。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}” with the outcomes.</source>
   <translation>{file} 中没有记录实际结果的列“{name}”。</translation>
  </message>
  <message>
   <source>No value of “{name}” in {file} matches a case in the scored file.</source>
   <translation>{file} 中的“{name}”没有一个出现在已判定的文件中。</translation>
  </message>
  <message>
   <source>{file} and the scored file have no column in common that identifies each case. Add an identifier to both.</source>
   <translation>{file} 与已判定文件没有可识别各样本的共同列。请在两个文件中都加入标识列。</translation>
  </message>
  <message>
   <source>{file} has two different outcomes for the case whose “{name}” is {key}.</source>
   <translation>{file} 中“{name}”为 {key} 的样本有两个不同的实际结果。</translation>
  </message>
  <message>
   <source>{file} has two different reviewer actions for the case whose “{name}” is {key}.</source>
   <translation>{file} 中“{name}”为 {key} 的样本有两个不同的复核行动。</translation>
  </message>
  <message>
   <source>{value}, which lowers the chance of “{name}”.</source>
   <translation>{value}，这降低了“{name}”的概率。</translation>
  </message>
  <message>
   <source>{value}, which raises the chance of “{name}”.</source>
   <translation>{value}，这提高了“{name}”的概率。</translation>
  </message>
  <message>
   <source>{value}, which speaks for “{action}” rather than “{alternative}”.</source>
   <translation>{value}，这支持“{action}”而非“{alternative}”。</translation>
  </message>
  <message>
   <source>prediction {change}</source>
   <translation>预测值 {change}</translation>
  </message>
  <message>
   <source>odds of {name} × {factor:.10g}</source>
   <translation>{name} 的几率 × {factor:.10g}</translation>
  </message>
  <message>
   <source>{value}, which raises the prediction by {amount}.</source>
   <translation>{value}，这使预测值提高 {amount}。</translation>
  </message>
  <message>
   <source>{value}, which lowers the prediction by {amount}.</source>
   <translation>{value}，这使预测值降低 {amount}。</translation>
  </message>
  <message>
   <source>Refitting ctk-plus for a project from TriCover 1.0</source>
   <translation>正在为 TriCover 1.0 的项目重新拟合当前的 ctk-plus</translation>
  </message>
  <message>
   <source>Another reviewer</source>
   <translation>另一位复核人</translation>
  </message>
  <message>
   <source>{name} decided “{decision}”.</source>
   <translation>{name}判为“{decision}”。</translation>
  </message>
  <message>
   <source>A reviewer chose “{action}”.</source>
   <translation>复核人选择了“{action}”。</translation>
  </message>
  <message>
   <source>“{name}” in {file} holds {cells}, but a reviewer's action must be one of {actions}.</source>
   <translation>{file} 的“{name}”含有 {cells}，但复核人的行动必须是 {actions} 之一。</translation>
  </message>
  <message>
   <source>{problem} Those cases count as not reviewed.</source>
   <translation>{problem}这些样本视为未复核。</translation>
  </message>
  <message>
   <source>An override cannot compare this value of “{name}”, so it treats the value as missing.</source>
   <translation>强制规则无法比较“{name}”的这个值，因此将其视为缺失。</translation>
  </message>
  <message>
   <source>The outcome is not one of the study's classes, so this case is left out of the costs.</source>
   <translation>实际结果不在本研究的类别之中，因此该样本不计入成本。</translation>
  </message>
  <message>
   <source>“{name}” is missing, which is rare in the training data, so this result is less certain.</source>
   <translation>“{name}”缺失，而训练数据中很少有这种情况，因此结果不那么确定。</translation>
  </message>
  <message>
   <source>“{name}” is negative, which it never is in the training data.</source>
   <translation>“{name}”为负数，训练时未出现过负数。</translation>
  </message>
  <message>
   <source>“{name}” is far outside the range of the training data.</source>
   <translation>“{name}”远超出训练行的范围。</translation>
  </message>
  <message>
   <source>This case is unlike any in the training data.</source>
   <translation>该样本与训练数据中的任何样本都不相似。</translation>
  </message>
  <message>
   <source>A cost formula cannot be calculated for this case, so its median in the training data is used.</source>
   <translation>某个成本公式对该样本无法计算，因此使用它在训练数据中的中位数。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of similar cases, so this case gets the same action as they did.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此该样本沿用它们的行动。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of similar cases, so the estimate is unreliable.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此估计不可信。</translation>
  </message>
  <message>
   <source>An override decided this case.</source>
   <translation>由强制规则决定。</translation>
  </message>
  <message>
   <source>An override applies to this case, but the limit on its action has been reached.</source>
   <translation>有强制规则适用于该样本，但该行动的限额已用完。</translation>
  </message>
  <message>
   <source>“{name}” could not be read, so it counts as missing.</source>
   <translation>无法读取“{name}”，按缺失值处理。</translation>
  </message>
  <message>
   <source>This case is decided as if its “{name}” were new.</source>
   <translation>该样本按新的“{name}”来决策。</translation>
  </message>
  <message>
   <source>“{name}” has a value that does not occur in the training data.</source>
   <translation>“{name}”含有训练时未出现过的取值。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the model needs: {names}.</source>
   <translation>{file} 缺少模型所需的列：{names}。</translation>
  </message>
  <message>
   <source>This study was run by an earlier version of TriCover, which did not have “{method}”. Run the study again.</source>
   <translation>此研究由较早版本的 TriCover 运行，当时还没有“{method}”。请重新运行。</translation>
  </message>
  <message>
   <source>{name} has {words}</source>
   <translation>{name} 含有 {words}</translation>
  </message>
  <message>
   <source>the wording of {name}</source>
   <translation>{name} 的措辞</translation>
  </message>
  <message>
   <source>{name} is {value}</source>
   <translation>{name} 为 {value}</translation>
  </message>
  <message>
   <source>{name} is {value} (lower than usual)</source>
   <translation>{name} 为 {value}（低于通常水平）</translation>
  </message>
  <message>
   <source>{name} is {value} (higher than usual)</source>
   <translation>{name} 为 {value}（高于通常水平）</translation>
  </message>
  <message>
   <source>{name} is missing</source>
   <translation>{name} 缺失</translation>
  </message>
  <message>
   <source>(unseen level)</source>
   <translation>（未见过的取值）</translation>
  </message>
  <message>
   <source>{name} has a value that no past case had</source>
   <translation>{name} 的取值在以往样本中从未出现</translation>
  </message>
  <message>
   <source>The setting “{name}” cannot be {value}: {reason}.</source>
   <translation>设置“{name}”不能为 {value}：{reason}。</translation>
  </message>
  <message>
   <source>Tomek links</source>
   <translation>托梅克连接</translation>
  </message>
  <message>
   <source>Chooses which rows of each Tomek link are removed from the training data. A Tomek link is a pair of rows of different classes that are each other's nearest neighbour.</source>
   <translation>选择从训练数据中移除每条托梅克连接的哪些行。托梅克连接是类别不同且互为最近邻的两行。</translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>轮数</translation>
  </message>
  <message>
   <source>Sets how many times Tomek links are removed. With auto, this goes on until none is left.</source>
   <translation>删除托梅克连接的轮数；auto 表示直到没有连接为止。</translation>
  </message>
  <message>
   <source>Consistent subset</source>
   <translation>一致子集</translation>
  </message>
  <message>
   <source>Chooses how the training data is condensed to a smaller set of rows that still classifies the rest correctly.</source>
   <translation>选择如何把训练数据压缩为一个较小的子集，使其仍能正确分类其余各行。</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>角色</translation>
  </message>
  <message>
   <source>Sets whether the models use this column. With auto, names and identifiers are left out.</source>
   <translation>模型是否使用此列；auto 会排除名称和标识符。</translation>
  </message>
  <message>
   <source>Sets what the column holds. With auto, it keeps the kind that was detected in the file.</source>
   <translation>此列的内容类型；auto 沿用读取时的类型。</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Puts numbers in different units on a common scale, so that no column dominates the distance.</source>
   <translation>把单位不同的数值放到同一尺度上，避免某一列主导距离。</translation>
  </message>
  <message>
   <source>Category table</source>
   <translation>取值距离表</translation>
  </message>
  <message>
   <source>Sets how far apart each two levels of a category are.</source>
   <translation>分类型列各取值两两之间的距离。</translation>
  </message>
  <message>
   <source>Order of levels</source>
   <translation>取值顺序</translation>
  </message>
  <message>
   <source>Lists the levels in order, for an ordered, cyclic or custom category table.</source>
   <translation>有序、循环或自定义取值距离表中各取值的顺序。</translation>
  </message>
  <message>
   <source>Custom distances</source>
   <translation>自定义距离</translation>
  </message>
  <message>
   <source>Gives the distances of a custom category table, with a row for each level.</source>
   <translation>自定义取值距离表，每个取值一行。</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>Sets how much this column counts in the distance between cases. A weight of 0 leaves it out.</source>
   <translation>设置此列在样本间距离中的分量。权重为 0 表示不使用该列。</translation>
  </message>
  <message>
   <source>Date parts</source>
   <translation>日期成分</translation>
  </message>
  <message>
   <source>Chooses the parts of a date, such as the month or the weekday, that are used as cyclic predictors.</source>
   <translation>选择日期中用作循环型预测变量的部分，例如月份或星期。</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>日在前</translation>
  </message>
  <message>
   <source>Sets whether a date such as 01/02/2024 has the day or the month first.</source>
   <translation>设置 01/02/2024 这类日期是日在前还是月在前。</translation>
  </message>
  <message>
   <source>Direction</source>
   <translation>方向</translation>
  </message>
  <message>
   <source>Makes the estimate move only toward this class, or only higher or lower, as the column's value rises (a monotonic constraint).</source>
   <translation>使估计随此列取值增大只朝该类别变化，或只升高、只降低（单调约束）。</translation>
  </message>
  <message>
   <source>Cannot be changed</source>
   <translation>不可更改</translation>
  </message>
  <message>
   <source>The what-if analysis never suggests changing this column.</source>
   <translation>假设分析不会建议更改此列。</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>显示标签</translation>
  </message>
  <message>
   <source>Gives the column a readable name for reasons and reports.</source>
   <translation>该列在理由和报告中显示的名称。</translation>
  </message>
  <message>
   <source>it is too large</source>
   <translation>文件过大</translation>
  </message>
  <message>
   <source>The settings file {file} cannot be read: {reason}.</source>
   <translation>无法读取设置文件 {file}：{reason}。</translation>
  </message>
  <message>
   <source>all</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>Names the column that you want to predict.</source>
   <translation>指定您想预测的列。</translation>
  </message>
  <message>
   <source>Task</source>
   <translation>任务</translation>
  </message>
  <message>
   <source>Sets whether the target holds classes (classification) or a number (regression).</source>
   <translation>设置目标是类别（分类）还是数值（回归）。</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Lists the codes of the methods to compare. By default, every method that applies is compared.</source>
   <translation>要比较的方法的代码；留空则使用所有适用的方法。</translation>
  </message>
  <message>
   <source>Sets how many nearest neighbours vote. With auto, K is chosen to give the lowest loss on the training data.</source>
   <translation>参与投票的近邻数；auto 在训练行内选出损失最小的 K。</translation>
  </message>
  <message>
   <source>Range of K</source>
   <translation>K 的范围</translation>
  </message>
  <message>
   <source>Gives the first K, the last K and the step between them, for choosing K automatically.</source>
   <translation>自动选择时尝试的起始 K、终止 K 和步长。</translation>
  </message>
  <message>
   <source>Radius rule</source>
   <translation>半径规则</translation>
  </message>
  <message>
   <source>Sets how far each cover reaches from its centre.</source>
   <translation>覆盖从中心向外延伸的距离。</translation>
  </message>
  <message>
   <source>Distance</source>
   <translation>距离</translation>
  </message>
  <message>
   <source>Sets how the differences in each column are combined into one distance between two cases.</source>
   <translation>设置如何把各列的差异合成为两个样本之间的距离。</translation>
  </message>
  <message>
   <source>Drop unneeded columns</source>
   <translation>去掉不需要的列</translation>
  </message>
  <message>
   <source>Drops the columns that add nothing beyond the other columns. Each model judges this on its own training rows.</source>
   <translation>剔除在其他列之外不提供额外信息的列。每个模型只根据自己的训练行来判断。</translation>
  </message>
  <message>
   <source>Review budget</source>
   <translation>复核预算</translation>
  </message>
  <message>
   <source>Limits how many cases are sent for review, as a share such as 0.1 or as a count. A value of 1 means no limit.</source>
   <translation>限制转人工复核的样本量，可以是比例（如 0.1）或个数；1 表示不限。</translation>
  </message>
  <message>
   <source>Reviewer error</source>
   <translation>复核错误率</translation>
  </message>
  <message>
   <source>Gives the share of reviewed cases in which the reviewer takes a wrong action, such as 0.1.</source>
   <translation>经复核的样本中，复核人采取错误行动的比例，例如 0.1。</translation>
  </message>
  <message>
   <source>Capacity</source>
   <translation>限额</translation>
  </message>
  <message>
   <source>Limits how many cases may get each action, as a share below 1 or as a count.</source>
   <translation>限制每个行动最多可用于多少样本，可以是小于 1 的比例或个数。</translation>
  </message>
  <message>
   <source>How limits are applied</source>
   <translation>限额的执行方式</translation>
  </message>
  <message>
   <source>Sets whether a limit on an action holds in every file (rank) or only on average (threshold).</source>
   <translation>设置行动的限额是在每个文件中都成立（rank），还是仅平均成立（threshold）。</translation>
  </message>
  <message>
   <source>Today's decisions</source>
   <translation>现行决策</translation>
  </message>
  <message>
   <source>Names the column that holds the decisions as they are made today, which the model is compared with.</source>
   <translation>指定存放现行决策的列，模型将与之比较。</translation>
  </message>
  <message>
   <source>Lists the rules by which decisions are made today. Each has the keys “when” and “action”.</source>
   <translation>产生现行决策的规则，每条含“when”和“action”两个键。</translation>
  </message>
  <message>
   <source>Overrides</source>
   <translation>强制规则</translation>
  </message>
  <message>
   <source>Lists the rules that take priority over the model. Each has the keys “when” and “action”.</source>
   <translation>优先于模型的规则，每条含“when”和“action”两个键。</translation>
  </message>
  <message>
   <source>Review unfamiliar cases</source>
   <translation>复核陌生样本</translation>
  </message>
  <message>
   <source>Sends a case for review if it is unlike any in the training data, provided that review is allowed.</source>
   <translation>在允许复核时，把与训练数据都不相似的样本转人工复核。</translation>
  </message>
  <message>
   <source>Class shares in use</source>
   <translation>实际类别比例</translation>
  </message>
  <message>
   <source>Gives the share of each class among new cases (its prior). Set it if the training data was balanced on purpose.</source>
   <translation>给出各类别在新样本中的比例（先验概率）。如果训练数据经过刻意平衡，请设置此项。</translation>
  </message>
  <message>
   <source>Unit</source>
   <translation>单位</translation>
  </message>
  <message>
   <source>Names the unit of the costs, or of a numeric target. It is shown beside the figures.</source>
   <translation>成本或数值目标的单位，随数字一同显示。</translation>
  </message>
  <message>
   <source>Display names</source>
   <translation>显示名称</translation>
  </message>
  <message>
   <source>Gives the names that reports show for each class and for review (“defer”).</source>
   <translation>各类别以及复核（“defer”）在报告中显示的名称。</translation>
  </message>
  <message>
   <source>Protected columns</source>
   <translation>受保护的列</translation>
  </message>
  <message>
   <source>Names the columns, such as sex or age, that no model may use. The results are broken down by their groups.</source>
   <translation>指定任何模型都不得使用的列，例如性别或年龄。结果会按这些列分组给出。</translation>
  </message>
  <message>
   <source>Favourable action</source>
   <translation>有利行动</translation>
  </message>
  <message>
   <source>Names the action that people hope for, such as approval. Reasons explain why a case did not get it, and groups are compared on how often they get it.</source>
   <translation>指定人们希望得到的行动，例如批准。理由会说明样本为何未得到该行动，各组也按得到它的比例进行比较。</translation>
  </message>
  <message>
   <source>Bands</source>
   <translation>分段</translation>
  </message>
  <message>
   <source>Gives, for a numeric column, the values at which each new group begins in the results by group.</source>
   <translation>按数值列给出：在分组结果中，每个新组的起始值。</translation>
  </message>
  <message>
   <source>Split</source>
   <translation>划分方式</translation>
  </message>
  <message>
   <source>Sets how the rows are split into cross-validation folds. With auto, related rows stay together or in time order.</source>
   <translation>设置如何把各行划分为交叉验证的折；auto 会让相关的行留在一起或保持时间顺序。</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Fixes the random choice of folds and the breaking of ties, so that a study can be repeated exactly.</source>
   <translation>固定分折和平局的处理方式，使研究可以精确复现。</translation>
  </message>
  <message>
   <source>Folds</source>
   <translation>折数</translation>
  </message>
  <message>
   <source>Sets the number of cross-validation folds. Each fold is tested with a model trained on other rows.</source>
   <translation>设置交叉验证的折数。每一折都由在其他行上训练的模型来测试。</translation>
  </message>
  <message>
   <source>Repeats</source>
   <translation>重复次数</translation>
  </message>
  <message>
   <source>Sets how many times the cross-validation is repeated, each time with different folds.</source>
   <translation>交叉验证运行的次数，每次使用不同的折。</translation>
  </message>
  <message>
   <source>Fold column</source>
   <translation>折列</translation>
  </message>
  <message>
   <source>Names a column that assigns each row to a fold.</source>
   <translation>指定一列，由它把每一行分配到某一折。</translation>
  </message>
  <message>
   <source>Group column</source>
   <translation>分组列</translation>
  </message>
  <message>
   <source>Names the column that identifies groups of rows, such as a customer number. The model is tested on both known and new groups.</source>
   <translation>标明各行所属组（如客户）的列。已知的组和新的组都会测试。</translation>
  </message>
  <message>
   <source>Groups recur</source>
   <translation>组会再次出现</translation>
  </message>
  <message>
   <source>Sets whether new cases come from groups that are in the training data. With auto, the model handles both known and new groups, and reports on each.</source>
   <translation>新样本是否来自训练时见过的组；auto 兼顾两种情况并分别给出数值。</translation>
  </message>
  <message>
   <source>Time column</source>
   <translation>时间列</translation>
  </message>
  <message>
   <source>Names the column that puts the rows in time order. Each fold is then tested with a model trained on earlier rows.</source>
   <translation>指定表示时间顺序的列。每一折都由在更早的行上训练的模型来测试。</translation>
  </message>
  <message>
   <source>Stratified sample</source>
   <translation>分层抽样</translation>
  </message>
  <message>
   <source>Studies a random sample of this many rows, with the same mix of outcomes as the whole table.</source>
   <translation>只研究随机抽取的这么多行，其中各种结果的比例与整张表相同。</translation>
  </message>
  <message>
   <source>Import options</source>
   <translation>导入选项</translation>
  </message>
  <message>
   <source>Sets how the file is read, such as its decimal mark, in place of what was detected.</source>
   <translation>指定文件的读取方式（如小数点符号），取代自动检测的结果。</translation>
  </message>
  <message>
   <source>Gives the loss matrix: the cost of each action (row) for each true class (column). Without it, every mistake costs 1.</source>
   <translation>给出损失矩阵，即每个行动（行）在每个真实类别（列）下的成本。若不给出，每个错误的成本为 1。</translation>
  </message>
  <message>
   <source>Cleaning</source>
   <translation>清洗</translation>
  </message>
  <message>
   <source>Chooses which noisy or redundant training rows are removed before the model is fitted.</source>
   <translation>拟合前删除哪些含噪或冗余的训练行。</translation>
  </message>
  <message>
   <source>Column settings</source>
   <translation>列设置</translation>
  </message>
  <message>
   <source>Holds the settings of each column, under the column's name.</source>
   <translation>按列名给出的各列设置。</translation>
  </message>
  <message>
   <source>The cluster runs TriCover {theirs}, but this is {ours}.</source>
   <translation>集群运行的是 TriCover {theirs}，而本机为 {ours}。</translation>
  </message>
  <message>
   <source>Running on the cluster</source>
   <translation>正在集群上运行</translation>
  </message>
  <message>
   <source>Waiting for the cluster to have a worker</source>
   <translation>正在等待集群的工作节点</translation>
  </message>
  <message>
   <source>--cluster needs Dask. Install TriCover with its “cluster” extra.</source>
   <translation>--cluster 需要 Dask。请在安装 TriCover 时加上“cluster”可选依赖。</translation>
  </message>
  <message>
   <source>Install TriCover {version} on the cluster's scheduler and on each worker: {reason}</source>
   <translation>请在集群的调度器和每个工作节点上安装 TriCover {version}：{reason}</translation>
  </message>
  <message>
   <source>The cluster at {address} failed: {reason}</source>
   <translation>位于 {address} 的集群出错：{reason}</translation>
  </message>
  <message>
   <source>These dates predict the target almost perfectly, so they are probably recorded after the outcome (target leakage), and were left out: {names}. If one is known when the decision is made, give it the role “attribute” (Predictor, on the Data page).</source>
   <translation>以下日期几乎能完全预测目标，很可能是在结果出现之后才记录的（目标泄漏），因此未被使用：{names}。如果决策时已经知道某个日期，请将其角色设为“attribute”（即“数据”页的“预测变量”）。</translation>
  </message>
  <message>
   <source>Preparing the data</source>
   <translation>正在准备数据</translation>
  </message>
  <message>
   <source>A fold column already defines the folds, so it cannot be combined with a group column or a time column.</source>
   <translation>折列已经决定了各折，因此不能再设分组列或时间列。</translation>
  </message>
  <message>
   <source>“{name}” cannot be both the group column and the time column.</source>
   <translation>“{name}”不能既是分组列又是时间列。</translation>
  </message>
  <message>
   <source>“{name}” is the target, so it cannot also define the folds.</source>
   <translation>“{name}”是目标，不能同时用于分折。</translation>
  </message>
  <message>
   <source>The fold column “{name}” needs from 2 to {most:,} different values, but it has {count:,}.</source>
   <translation>折列“{name}”须有 2 至 {most:,} 种不同的值，但实际有 {count:,} 种。</translation>
  </message>
  <message>
   <source>“{name}” defines the folds, but it has no usable value in row {row:,}.</source>
   <translation>“{name}”用于分折，但它在第 {row:,} 行没有可用的值。</translation>
  </message>
  <message>
   <source>There are fewer rows with a known outcome ({rows}) than folds ({folds}). Use fewer folds, or more rows.</source>
   <translation>已知结果的行数（{rows}）少于折数（{folds}）。请减少折数或增加行数。</translation>
  </message>
  <message>
   <source>“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.</source>
   <translation>“{name}”的组数（{groups}）少于折数（{folds}）。请减少折数。</translation>
  </message>
  <message>
   <source>“{name}” has too few different times to split the rows into folds.</source>
   <translation>“{name}”中不同的时间太少，无法分折。</translation>
  </message>
  <message>
   <source>Fitting model {number} of {count}</source>
   <translation>正在拟合第 {number} 个模型，共 {count} 个</translation>
  </message>
  <message>
   <source>{names} predict the target almost perfectly, which suggests target leakage. If they are not known when the decision is made, these figures will not hold: ignore those columns and run again.</source>
   <translation>{names} 几乎能完全预测目标，可能存在目标泄漏。如果决策时还不知道它们，这些数字就不成立：请忽略这些列后重新运行。</translation>
  </message>
  <message>
   <source>“{name}” predicts the target almost perfectly, which suggests target leakage. If it is not known when the decision is made, these figures will not hold: ignore the column and run again.</source>
   <translation>“{name}”几乎能完全预测目标，可能存在目标泄漏。如果决策时还不知道它，这些数字就不成立：请忽略该列后重新运行。</translation>
  </message>
  <message>
   <source>Columns with the same value in every row cannot help to predict the target: {names}.</source>
   <translation>以下列在各行中都相同，因而不起作用：{names}。</translation>
  </message>
  <message>
   <source>Dates that can be read with the day first or the month first were left out: {names}. To use one, set its date order on the Data page, or day_first in the settings.</source>
   <translation>以下日期既可按日在前读取，也可按月在前读取，因此未被使用：{names}。如需使用，请在“数据”页设置其日期顺序，或在设置中指定 day_first。</translation>
  </message>
  <message>
   <source>Categories with more than the limit of {limit:,} levels were left out: {names}. To use one, give it the role “attribute” (Predictor, on the Data page). That can make the study much slower.</source>
   <translation>以下分类型列的取值超过 {limit:,} 种的上限，因此未使用：{names}。如需使用，请将其角色设为“attribute”（即“数据”页的“预测变量”），但这可能使研究慢得多。</translation>
  </message>
  <message>
   <source>Columns that look like identifiers or names are not used as predictors: {names}.</source>
   <translation>以下列像是标识符或名称，不用作预测变量：{names}。</translation>
  </message>
  <message>
   <source>Text columns whose words do not predict the target were left out: {names}.</source>
   <translation>以下各列的词语无法预测目标，因此未使用：{names}。</translation>
  </message>
  <message>
   <source>“{name}” has outliers ({values}), which are ignored when the column is scaled. If they are errors or stand for missing values, add them to the missing codes in the import options.</source>
   <translation>“{name}”含有异常值（{values}），缩放该列时不予考虑。如果它们是错误或表示缺失值，请在导入选项中将其加入缺失代码。</translation>
  </message>
  <message>
   <source>The figures are only rough for classes that have fewer rows than there are folds: {names}.</source>
   <translation>以下类别的行数少于折数，其数字仅供粗略参考：{names}。</translation>
  </message>
  <message>
   <source>A class is named “BND”. Exported files use the same name for the boundary region, so take care not to confuse them.</source>
   <translation>有一个类别名为“BND”。导出的文件也用这个名称表示边界域，请注意区分。</translation>
  </message>
  <message>
   <source>These folds are fixed by a column or by time, so the study was run once, not repeated.</source>
   <translation>各折由某一列或时间固定，因此研究只运行了一次，没有重复。</translation>
  </message>
  <message>
   <source>{count:,} rows have the same predictors as another row but a different outcome, so no method can get them all right.</source>
   <translation>有 {count:,} 行与其他行的预测变量相同而实际结果不同，因此没有方法能全部判对。</translation>
  </message>
  <message>
   <source>The target is missing in {rows}, which the study left out of training and testing.</source>
   <translation>有 {rows}缺少目标值，未参与训练和测试。</translation>
  </message>
  <message>
   <source>The study uses a stratified sample of {count:,} of the {total:,} rows.</source>
   <translation>本研究从 {total:,} 行中分层抽取了 {count:,} 行。</translation>
  </message>
  <message>
   <source>With only {count} rows, every figure is a rough estimate.</source>
   <translation>只有 {count} 行，各项数字仅供粗略参考。</translation>
  </message>
  <message>
   <source>The table is small or its classes are imbalanced, so removing Tomek links may remove rows that a small class needs.</source>
   <translation>数据较少或不平衡，移除托梅克连接可能会删去小类别所需的行。</translation>
  </message>
  <message>
   <source>The consistent subset misclassifies {rows}, because identical rows have different outcomes.</source>
   <translation>由于相同的行有不同的实际结果，一致子集判错了 {rows}。</translation>
  </message>
  <message>
   <source>The category table of “{name}” does not list {levels}. An unlisted level is given the largest distance from all the others.</source>
   <translation>“{name}”的距离表未列出 {levels}。它们与其他所有取值的距离按最大值计。</translation>
  </message>
  <message>
   <source>A loss matrix applies to classes, but the target is read as a number. Remove the losses, or read the target as classes.</source>
   <translation>损失矩阵只适用于类别，但目标按数值读取。请去掉损失设置，或将目标按类别读取。</translation>
  </message>
  <message>
   <source>Cleaning applies to classes, but the target is read as a number. Turn cleaning off.</source>
   <translation>清洗只适用于类别，但目标按数值读取。请关闭清洗。</translation>
  </message>
  <message>
   <source>None of the chosen methods can respect the direction set for {names}. Add {methods}, or remove the direction.</source>
   <translation>所选方法都不能保持{names}的方向。请添加{methods}，或移除方向。</translation>
  </message>
  <message>
   <source>The target “{name}” has the same value in every row.</source>
   <translation>目标“{name}”在所有行中的值都相同。</translation>
  </message>
  <message>
   <source>The target “{name}” has values beyond the limit of 1e60.</source>
   <translation>目标“{name}”有超出 1e60 上限的值。</translation>
  </message>
  <message>
   <source>Comparing the radius rules</source>
   <translation>正在比较半径规则</translation>
  </message>
  <message>
   <source>“{name}” holds no numbers. Keep it as a category, or ignore it.</source>
   <translation>“{name}”中没有数值。请保留为分类型，或将其忽略。</translation>
  </message>
  <message>
   <source>“{name}” holds no dates: it has values such as “{value}”. Write them like 2024-01-31.</source>
   <translation>“{name}”中没有日期，其值形如“{value}”。请写成 2024-01-31 的形式。</translation>
  </message>
  <message>
   <source>The date “{value}” in “{name}” can be read with the day first or the month first. Set day_first for this column to true or false.</source>
   <translation>“{name}”中的日期“{value}”既可按日在前读取，也可按月在前读取。请将此列的 day_first 设为 true 或 false。</translation>
  </message>
  <message>
   <source>“{name}” seems to count months or weeks, but was saved as numbers, so 2022.1 may stand for 2022.10. Write its values like 2022-10 or 2022-W10.</source>
   <translation>“{name}”似乎表示月份或周次，但已被保存为数字，因此 2022.1 可能代表 2022.10。请把它的值写成 2022-10 或 2022-W10 的形式。</translation>
  </message>
  <message>
   <source>“{name}” is {cells} in {rows}, which was read as an unknown outcome. If it is a real class, name it in the losses.</source>
   <translation>“{name}”有 {rows}为 {cells}，已视为结果未知。如果这确实是一个类别，请在损失中列出它。</translation>
  </message>
  <message>
   <source>{file} has a header but no rows of data. Add rows below it.</source>
   <translation>{file} 只有表头，没有数据行。请在表头下添加数据。</translation>
  </message>
  <message>
   <source>{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.</source>
   <translation>{file} 中有一行超过 {limit} MB 的上限。请保存为每行一条记录的表格。</translation>
  </message>
  <message>
   <source>A cell on line {line} of {file} has over {limit:,} characters. Shorten it, or add its closing quotation mark.</source>
   <translation>{file} 第 {line} 行有单元格超过 {limit:,} 个字符。请缩短内容，或补全引号。</translation>
  </message>
  <message>
   <source>{file} has more than the limit of {limit:,} rows. Use a sample of them.</source>
   <translation>{file} 超过 {limit:,} 行的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.</source>
   <translation>{file} 有 {count:,} 列，上限为 {limit:,} 列。请删除部分列，或检查分隔符。</translation>
  </message>
  <message>
   <source>{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.</source>
   <translation>{file} 约有 {count:,} 个单元格，上限为 {limit:,} 个。请删除部分行或列。</translation>
  </message>
  <message>
   <source>The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.</source>
   <translation>{file} 解压后超过 {limit:,} MB 的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>{file} has a value of over {limit:,} characters in row {row:,} of “{name}”. Shorten it, or leave that column out.</source>
   <translation>{file} 中“{name}”的第 {row:,} 行有一个超过 {limit:,} 个字符的值。请缩短它，或去掉该列。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}”. Its columns are {names}.</source>
   <translation>{file} 中没有“{name}”列。现有的列为 {names}。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}”, and each of {names} could be meant. Spell the right one exactly so.</source>
   <translation>{file} 中没有“{name}”列，而 {names} 都可能是所指的列。请把正确的那一列拼写得与之完全一致。</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} 及另外 {count:,} 项</translation>
  </message>
  <message>
   <source>{count:,} rows</source>
   <translation>{count:,} 行</translation>
  </message>
  <message>
   <source>1 row</source>
   <translation>1 行</translation>
  </message>
  <message>
   <source>The update added {rows} from {file}, including {outcomes:,} with a known outcome.</source>
   <translation>本次更新从 {file} 加入了 {rows}，其中 {outcomes:,} 行已知实际结果。</translation>
  </message>
  <message>
   <source>There are no new outcomes in {files}: each case is in the study already, or has no “{name}”. Nothing was changed.</source>
   <translation>{files} 中没有新的结果：每个样本要么已在研究中，要么没有“{name}”。未作任何更改。</translation>
  </message>
  <message>
   <source>In {file}: {notice}</source>
   <translation>在 {file} 中：{notice}</translation>
  </message>
  <message>
   <source>{file} lacks {names}, so those values are missing in its rows.</source>
   <translation>{file} 缺少 {names}，因此它的行在这些列上为空。</translation>
  </message>
  <message>
   <source>Columns of {file} that the study does not have were left out: {names}.</source>
   <translation>研究中没有 {names} 这些列，因此未从 {file} 中读取它们。</translation>
  </message>
  <message>
   <source>The study already had {rows} of {file}, including {revised:,} with a new or corrected outcome. No row is counted twice.</source>
   <translation>研究中已有 {file} 的 {rows}，其中 {revised:,} 行带来了新的或更正的结果。每行只计一次。</translation>
  </message>
  <message>
   <source>In {file}, all the cases that got one of the decisions have the same outcome, although the model expected a mix. The outcome is therefore treated as unknown in {rows}.</source>
   <translation>在 {file} 中，得到某一决策的样本结果全都相同，而模型预计结果应有不同。因此有 {rows}的结果被视为未知。</translation>
  </message>
  <message>
   <source>Some cases that the study already had differ in {names} in {file}. They keep their earlier values.</source>
   <translation>研究中已有的部分样本在 {file} 中的 {names} 有所不同。它们保留原来的值。</translation>
  </message>
  <message>
   <source>Some rows of {file} have the same “{name}” as earlier rows but differ in other columns, so they count as new cases.</source>
   <translation>{file} 中有些行的“{name}”与以前的行相同，但其他列不同，因此算作新样本。</translation>
  </message>
  <message>
   <source>Adding {file}</source>
   <translation>正在加入 {file}</translation>
  </message>
  <message>
   <source>{file} cannot be added. In {rows}, “{name}” repeats that of a similar earlier row, but the two differ in {columns}, so it is unclear whether they are one case or two. If they are one case, remove those rows or ignore the columns that changed. If they are two, give them new identifiers, or make “{name}” the group column. Nothing was changed.</source>
   <translation>无法添加 {file}。有 {rows}的“{name}”与之前某个相似的行相同，但两者的 {columns} 不同，因此无法确定它们是一个样本还是两个样本。如果是同一个样本，请删除这些行，或忽略发生变化的列。如果是两个样本，请为它们指定新的标识符，或将“{name}”设为分组列。未做任何更改。</translation>
  </message>
  <message>
   <source>The live model predicts “{name}”, but the settings now have a different target or task. Run the study and make its model live before you update.</source>
   <translation>在用模型预测的是“{name}”，而现在的设置使用了不同的目标或任务。请先运行研究并让其模型上线，然后再更新。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the study needs: {names}. Nothing was changed.</source>
   <translation>{file} 缺少研究所需的列：{names}。未作任何更改。</translation>
  </message>
  <message>
   <source>In {file}, “{name}” has {unknown}, but the study's classes are {classes}. Rename them, or leave an unknown outcome blank. Nothing was changed.</source>
   <translation>在 {file} 中，“{name}”含有 {unknown}，但研究的类别是 {classes}。请改名，或将未知的结果留空。未作任何更改。</translation>
  </message>
  <message>
   <source>{file} cannot be added. {fault} Correct the file or, if the change is meant, replace the data with it. Nothing was changed.</source>
   <translation>无法添加 {file}。{fault}请更正该文件；如果这一变化是有意的，请用它替换数据。未做任何更改。</translation>
  </message>
  <message>
   <source>The update has set {names} to be ignored, so that an identifier does not become a predictor.</source>
   <translation>更新已将 {names} 设为忽略，以免标识符成为预测变量。</translation>
  </message>
  <message>
   <source>The decisions in {file} cannot be used. {problem}</source>
   <translation>无法使用 {file} 中的决策。{problem}</translation>
  </message>
  <message>
   <source>The updated model was not compared with the previous one. {reason}</source>
   <translation>更新后的模型未与上一个模型进行比较。{reason}</translation>
  </message>
  <message>
   <source>That needs at least {least} cases with an outcome that the previous model has not learned from, and the data has {count}.</source>
   <translation>比较至少需要 {least} 个有结果且上一个模型未学习过的样本，而数据中只有 {count} 个。</translation>
  </message>
  <message>
   <source>The previous model predicts another target or other classes.</source>
   <translation>上一个模型预测的是另一个目标或其他类别。</translation>
  </message>
  <message>
   <source>Comparing with the previous model</source>
   <translation>正在与上一个模型比较</translation>
  </message>
  <message>
   <source>The figures hold only if {names} can be known when the decision is made. Ignore any column that cannot, and run again.</source>
   <translation>只有在决策时已能知道{names}，这些数字才成立。请忽略届时无法知道的列，然后重新运行。</translation>
  </message>
  <message>
   <source>The figures are for a new “{name}”.</source>
   <translation>这些数值针对新的“{name}”。</translation>
  </message>
  <message>
   <source>New cases will be like the {cases:,} that were tested. Each was decided by a model that had not seen it.</source>
   <translation>新样本与所测的 {cases:,} 个样本相似。每个所测样本都由未见过它的模型判定。</translation>
  </message>
  <message>
   <source>Every column that the model uses is known before the decision, and is recorded as in the table.</source>
   <translation>模型使用的每一列在决策前都已知，且记录方式与表格中一致。</translation>
  </message>
  <message>
   <source>The 95% intervals allow for chance, but not for an assumption that proves false.</source>
   <translation>95% 区间考虑了偶然因素，但未考虑前提不成立的情况。</translation>
  </message>
  <message>
   <source>New cases will have the class shares that you stated, and not those of the table.</source>
   <translation>新样本的类别比例与您设定的一致，而不是与表格中的一致。</translation>
  </message>
  <message>
   <source>Many rows are copies or near copies of others, so each was tested with its copies held out.</source>
   <translation>许多行与其他行相同或几乎相同，因此测试每一行时都一并留出了它的副本。</translation>
  </message>
  <message>
   <source>Rows with the same prefix in “{name}” form a group, and the figures are for a new group.</source>
   <translation>“{name}”前缀相同的行构成一组，这些数值针对新的组。</translation>
  </message>
  <message>
   <source>Each case was decided from earlier rows only, in the order of “{name}”.</source>
   <translation>按“{name}”的顺序，每个样本只依据更早的行决策。</translation>
  </message>
  <message>
   <source>Your choice of action does not change a case's “{target}”. What an action earns or prevents counts only as you entered it in the costs.</source>
   <translation>无论选择哪个行动，样本的“{target}”都不会改变。行动带来的收益或避免的损失，只按您在成本中输入的数值计算。</translation>
  </message>
  <message>
   <source>The figures hold only if an override can know {names} when the decision is made. If it cannot, remove that override.</source>
   <translation>只有强制规则在决策时已能知道{names}，这些数字才成立。否则请删除该强制规则。</translation>
  </message>
  <message>
   <source>“{name}” gives the outcome away, so it is taken to be known only afterwards. Decisions go by its expected value, and the figures count the real one.</source>
   <translation>“{name}”泄露了结果，因此视为事后才能知道。决策依据其期望值，各项数字则按真实值计算。</translation>
  </message>
  <message>
   <source>Only {cases:,} of the {rows:,} rows could be tested.</source>
   <translation>{rows:,} 行中只有 {cases:,} 行能够测试。</translation>
  </message>
  <message>
   <source>The costly class “{name}” has few tested cases ({count:,}), which are taken to be typical.</source>
   <translation>高成本类别“{name}”的所测样本很少（{count:,} 个），假定它们具有代表性。</translation>
  </message>
  <message>
   <source>If the next period is like the latest ones, the model {outcome} in it.</source>
   <translation>如果下一时段与最近的时段相似，模型届时{outcome}。</translation>
  </message>
  <message>
   <source>The 95% intervals are for one future period, so they are wide if past periods differ.</source>
   <translation>95% 区间针对的是未来的单个时期，因此如果过去各时期差异较大，区间就会较宽。</translation>
  </message>
  <message>
   <source>The predictions for later cases assume that the recent trend continues.</source>
   <translation>对以后样本的预测假定近期趋势会持续。</translation>
  </message>
  <message>
   <source>The data change over “{name}”.</source>
   <translation>数据随“{name}”变化。</translation>
  </message>
  <message>
   <source>{count:,} cases were decided: {counts}.</source>
   <translation>已判定 {count:,} 个样本：{counts}。</translation>
  </message>
  <message>
   <source>The decision is “{action}”.</source>
   <translation>决策为“{action}”。</translation>
  </message>
  <message>
   <source>The method is {method}.</source>
   <translation>所用方法是{method}。</translation>
  </message>
  <message>
   <source>{count:,} cases have a prediction.</source>
   <translation>已预测 {count:,} 个样本。</translation>
  </message>
  <message>
   <source>{count:,} cases were decided.</source>
   <translation>已判定 {count:,} 个样本。</translation>
  </message>
  <message>
   <source>The prediction is {value}.</source>
   <translation>预测值为 {value}。</translation>
  </message>
  <message>
   <source>This case needs a review.</source>
   <translation>此样本需要复核。</translation>
  </message>
  <message>
   <source>Some rows ({count:,}) have a notice.</source>
   <translation>部分行（{count:,} 行）有提示。</translation>
  </message>
  <message>
   <source>The cases were not ranked for “{action}”: each had to pass the study's threshold.</source>
   <translation>未就“{action}”对样本排序：每个样本须超过研究确定的阈值。</translation>
  </message>
  <message>
   <source>a review for {count:,}</source>
   <translation>{count:,} 个需复核</translation>
  </message>
  <message>
   <source>“{action}” for {count:,}</source>
   <translation>{count:,} 个为“{action}”</translation>
  </message>
  <message>
   <source>Fold</source>
   <translation>折</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>{setting} changed from {old} to {new}.</source>
   <translation>{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>The file was read differently.</source>
   <translation>文件的读取方式已改变。</translation>
  </message>
  <message>
   <source>on</source>
   <translation>开</translation>
  </message>
  <message>
   <source>off</source>
   <translation>关</translation>
  </message>
  <message>
   <source>The costs changed.</source>
   <translation>成本已更改。</translation>
  </message>
  <message>
   <source>The cost of a review changed.</source>
   <translation>复核成本已更改。</translation>
  </message>
  <message>
   <source>{setting} of {names} changed from {old} to {new}.</source>
   <translation>{names} 的{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>The category table of {names} was edited.</source>
   <translation>已编辑 {names} 的取值距离表。</translation>
  </message>
  <message>
   <source>Review was turned on.</source>
   <translation>已开启复核。</translation>
  </message>
  <message>
   <source>Review was turned off.</source>
   <translation>已关闭复核。</translation>
  </message>
  <message>
   <source>The action goes first to the cases in which it is expected to save the most.</source>
   <translation>预计节省最多的样本优先获得该行动。</translation>
  </message>
  <message>
   <source>The circle marks the share that your settings give. The line's best point moves by chance from sample to sample, so a slightly better point is unlikely to hold for new cases.</source>
   <translation>圆圈标出按当前设置得到的比例。曲线的最优点会随抽样而随机变动，因此略好一些的点在新样本上未必成立。</translation>
  </message>
  <message>
   <source>Picking at random</source>
   <translation>随机挑选</translation>
  </message>
  <message>
   <source>The line assumes that no case goes to review.</source>
   <translation>该曲线假定没有样本转人工复核。</translation>
  </message>
  <message>
   <source>The best share of “{action}”</source>
   <translation>“{action}”的最佳比例</translation>
  </message>
  <message>
   <source>What review saves</source>
   <translation>复核带来的节省</translation>
  </message>
  <message>
   <source>Share of cases that get “{action}”</source>
   <translation>获得“{action}”的样本比例</translation>
  </message>
  <message>
   <source>Share of cases sent to review</source>
   <translation>转人工复核的样本比例</translation>
  </message>
  <message>
   <source>The most uncertain cases go to review first.</source>
   <translation>最不确定的样本优先转人工复核。</translation>
  </message>
  <message>
   <source>One outlier lies beyond the axes. Zoom out to see it.</source>
   <translation>有一个异常值位于坐标轴范围之外，缩小即可看到。</translation>
  </message>
  <message>
   <source>{count:,} outliers lie beyond the axes. Zoom out to see them.</source>
   <translation>有 {count:,} 个异常值位于坐标轴范围之外，缩小即可看到。</translation>
  </message>
  <message>
   <source>Wrong when tested</source>
   <translation>测试时判错</translation>
  </message>
  <message>
   <source>Row {row:,}</source>
   <translation>第 {row:,} 行</translation>
  </message>
  <message>
   <source>Actual: {name}</source>
   <translation>实际：{name}</translation>
  </message>
  <message>
   <source>Not tested</source>
   <translation>未经测试</translation>
  </message>
  <message>
   <source>Boundary region</source>
   <translation>边界域</translation>
  </message>
  <message>
   <source>Region: {name}</source>
   <translation>区域：{name}</translation>
  </message>
  <message>
   <source>The rows kept</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>Of {rows:,} rows, Hart's rule keeps {hart:,}, and condensing in batches keeps {batches:,}.</source>
   <translation>在 {rows:,} 行中，Hart 规则保留 {hart:,} 行，分批压缩保留 {batches:,} 行。</translation>
  </message>
  <message>
   <source>Tomek links: {count:,}</source>
   <translation>托梅克连接：{count:,}</translation>
  </message>
  <message>
   <source>A link joins two rows of different classes that are each other's nearest neighbour.</source>
   <translation>一条连接的两端是类别不同且互为最近邻的两行。</translation>
  </message>
  <message>
   <source>Tomek links, round {number}</source>
   <translation>托梅克连接，第 {number} 轮</translation>
  </message>
  <message>
   <source>Cleaning keeps {kept:,} of {rows:,} rows.</source>
   <translation>清洗保留了 {rows:,} 行中的 {kept:,} 行。</translation>
  </message>
  <message>
   <source>{title} (approximate projection)</source>
   <translation>{title}（近似投影）</translation>
  </message>
  <message>
   <source>Removed</source>
   <translation>已移除</translation>
  </message>
  <message>
   <source>The models learn only from the rows that are kept.</source>
   <translation>模型只从保留的行中学习。</translation>
  </message>
  <message>
   <source>Tomek links remove {linked:,}, and condensing {redundant:,}.</source>
   <translation>托梅克连接移除 {linked:,} 行，压缩移除 {redundant:,} 行。</translation>
  </message>
  <message>
   <source>Cleaning removes both.</source>
   <translation>清洗会把两行都移除。</translation>
  </message>
  <message>
   <source>Loss before and after cleaning</source>
   <translation>清洗前后的损失</translation>
  </message>
  <message>
   <source>A shorter bar is better. Only training rows are cleaned, so both bars count the same held-out cases.</source>
   <translation>条形越短越好。只清洗训练行，因此两个条形统计的是同一批留出样本。</translation>
  </message>
  <message>
   <source>Total loss</source>
   <translation>总损失</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>清洗前</translation>
  </message>
  <message>
   <source>After</source>
   <translation>清洗后</translation>
  </message>
  <message>
   <source>The methods compared</source>
   <translation>各方法比较</translation>
  </message>
  <message>
   <source>Recommended</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>Baseline to beat</source>
   <translation>要超越的基线</translation>
  </message>
  <message>
   <source>With your settings</source>
   <translation>按您的设置</translation>
  </message>
  <message>
   <source>{name} (spaced by rank)</source>
   <translation>{name}（按排名排布）</translation>
  </message>
  <message>
   <source>{name} (spaced partly by rank)</source>
   <translation>{name}（部分按排名排布）</translation>
  </message>
  <message>
   <source>The effect of “{name}”</source>
   <translation>“{name}”的影响</translation>
  </message>
  <message>
   <source>This is the average prediction if every case had this value.</source>
   <translation>这是假设每个样本都取该值时的平均预测。</translation>
  </message>
  <message>
   <source>Chance of “{name}”</source>
   <translation>“{name}”的概率</translation>
  </message>
  <message>
   <source>Share that gets “{action}”</source>
   <translation>得到“{action}”的比例</translation>
  </message>
  <message>
   <source>Share of decisions</source>
   <translation>决策占比</translation>
  </message>
  <message>
   <source>Probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>Only the {count} most frequent levels are drawn.</source>
   <translation>只画出了最常见的 {count} 种取值。</translation>
  </message>
  <message>
   <source>Each bar counts how often a method made the most expensive mistake. A shorter bar is better.</source>
   <translation>每个条形表示该方法犯成本最高的错误的次数。条形越短越好。</translation>
  </message>
  <message>
   <source>Cost ratio: most expensive mistake ÷ cheapest mistake</source>
   <translation>成本比：最贵的错误 ÷ 最便宜的错误</translation>
  </message>
  <message>
   <source>Cost ratio</source>
   <translation>成本比</translation>
  </message>
  <message>
   <source>The error rate is the share of wrong decisions, whatever they cost. A shorter bar is better.</source>
   <translation>错误率是错误决策所占的比例，不论其成本高低。条形越短越好。</translation>
  </message>
  <message>
   <source>The best K is picked on the held-out loss, so its result is optimistic.</source>
   <translation>最佳 K 是按留出损失选出的，因此其结果偏乐观。</translation>
  </message>
  <message>
   <source>The more a mistake costs, the less often the cost-sensitive methods make it.</source>
   <translation>一种错误的成本越高，代价敏感方法就越少犯这种错误。</translation>
  </message>
  <message>
   <source>In return they make more of the cheap mistakes. A flat line is a method that ignores costs.</source>
   <translation>相应地，它们会犯更多低成本的错误。水平线表示不考虑成本的方法。</translation>
  </message>
  <message>
   <source>Error rate by method</source>
   <translation>各方法的错误率</translation>
  </message>
  <message>
   <source>High-cost errors by method</source>
   <translation>各方法的高成本误分类</translation>
  </message>
  <message>
   <source>High-cost errors against the cost ratio</source>
   <translation>高成本误分类数随成本比的变化</translation>
  </message>
  <message>
   <source>Error rate against the cost ratio</source>
   <translation>错误率随成本比的变化</translation>
  </message>
  <message>
   <source>Cumulative gains</source>
   <translation>累计增益</translation>
  </message>
  <message>
   <source>The cases are ranked by their probability. The higher the curve, the better the ranking.</source>
   <translation>样本按概率排序。曲线越高，排序越好。</translation>
  </message>
  <message>
   <source>Top-ranked cases</source>
   <translation>排名靠前的样本</translation>
  </message>
  <message>
   <source>“{name}” caught so far</source>
   <translation>累计找出的“{name}”</translation>
  </message>
  <message>
   <source>The values of “{name}”</source>
   <translation>“{name}”的取值</translation>
  </message>
  <message>
   <source>The {shown} most frequent levels are drawn, which leaves out {count:,} of the rows.</source>
   <translation>图中画出了最常见的 {shown} 种取值，有 {count:,} 行未画出。</translation>
  </message>
  <message>
   <source>The bars count the rows of each class.</source>
   <translation>条形表示各类别的行数。</translation>
  </message>
  <message>
   <source>The bars count the rows.</source>
   <translation>条形表示行数。</translation>
  </message>
  <message>
   <source>Rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>The axis leaves out {count:,} of the rows; all values lie from {low:,.10g} to {high:,.10g}.</source>
   <translation>有 {count:,} 行在坐标轴之外；全部数值介于 {low:,.10g} 和 {high:,.10g} 之间。</translation>
  </message>
  <message>
   <source>Other classes</source>
   <translation>其他类别</translation>
  </message>
  <message>
   <source>{figure} against K</source>
   <translation>{figure}随 K 的变化</translation>
  </message>
  <message>
   <source>K (automatic, {method})</source>
   <translation>K（自动，{method}）</translation>
  </message>
  <message>
   <source>None of these methods uses K.</source>
   <translation>这些方法都不使用 K。</translation>
  </message>
  <message>
   <source>A flat line is a method that does not use K.</source>
   <translation>水平线表示不使用 K 的方法。</translation>
  </message>
  <message>
   <source>Decision: {name}</source>
   <translation>决策：{name}</translation>
  </message>
  <message>
   <source>This row was decided by a model that never saw it.</source>
   <translation>这一行由一个从未见过它的模型判定。</translation>
  </message>
  <message>
   <source>The shading is a slice: it holds for a case with typical values in the other columns.</source>
   <translation>着色是一个切片：它适用于其他列取典型值的样本。</translation>
  </message>
  <message>
   <source>Covers and regions</source>
   <translation>覆盖与区域</translation>
  </message>
  <message>
   <source>An earlier model decided this case.</source>
   <translation>这个样本由较早的模型判定。</translation>
  </message>
  <message>
   <source>This row was decided by a model that never saw it, and that chose K = {k}.</source>
   <translation>这一行由一个从未见过它的模型判定，该模型选择了 K = {k}。</translation>
  </message>
  <message>
   <source>The shading is exact, since the model uses no other column.</source>
   <translation>着色是精确的，因为模型没有使用其他列。</translation>
  </message>
  <message>
   <source>The shading is a slice through the marked case, so it may not match the other dots.</source>
   <translation>着色是经过所标记样本的切片，因此可能与其他点不符。</translation>
  </message>
  <message>
   <source>Each dot has the colour of its own decision.</source>
   <translation>每个点的颜色表示它自己的决策。</translation>
  </message>
  <message>
   <source>Cleaning removed the faint rows.</source>
   <translation>淡色的行已被清洗移除。</translation>
  </message>
  <message>
   <source>The Map shows the model fitted on all rows, whose answer is {answer}.</source>
   <translation>分布图显示的是用全部行训练的模型，它给出的结果是{answer}。</translation>
  </message>
  <message>
   <source>The shading is for a typical case, which gets {answer} here.</source>
   <translation>着色针对的是典型样本，它在此处的结果是{answer}。</translation>
  </message>
  <message>
   <source>A deeper colour means a higher probability.</source>
   <translation>颜色越深，概率越高。</translation>
  </message>
  <message>
   <source>The boundary region lies in no cover, or in covers of several classes.</source>
   <translation>边界域不在任何覆盖内，或同时位于多个类别的覆盖内。</translation>
  </message>
  <message>
   <source>It uses the costs of the marked case.</source>
   <translation>着色使用所标记样本的成本。</translation>
  </message>
  <message>
   <source>A limited action is shaded where a case passes the study's threshold.</source>
   <translation>有限额的行动只在样本超过本研究阈值的区域着色。</translation>
  </message>
  <message>
   <source>It uses the costs of a typical case.</source>
   <translation>着色使用典型样本的成本。</translation>
  </message>
  <message>
   <source>This rule is known only for the rows of the table, so nothing is shaded.</source>
   <translation>这条规则只对表中各行已知，因此不着色。</translation>
  </message>
  <message>
   <source>No column varies, so there is nothing to map.</source>
   <translation>没有任何列有变化，因此无法绘制分布图。</translation>
  </message>
  <message>
   <source>Dots are jittered around whole numbers.</source>
   <translation>各点在整数附近做了随机抖动。</translation>
  </message>
  <message>
   <source>A margin is how far a case lies outside the nearest cover; below 0 it is inside. All columns count.</source>
   <translation>间隔是样本在最近的覆盖之外多远；小于 0 表示在覆盖之内。所有列都计算在内。</translation>
  </message>
  <message>
   <source>Margin to the covers of “{name}”</source>
   <translation>到“{name}”覆盖的间隔</translation>
  </message>
  <message>
   <source>Margin to the other classes' covers</source>
   <translation>到其他类别覆盖的间隔</translation>
  </message>
  <message>
   <source>Boundary: covers overlap</source>
   <translation>边界域：覆盖重叠</translation>
  </message>
  <message>
   <source>Boundary: in no cover</source>
   <translation>边界域：不属于任何覆盖</translation>
  </message>
  <message>
   <source>{title}: held-out cases of all folds</source>
   <translation>{title}：所有折的留出样本</translation>
  </message>
  <message>
   <source>Margins</source>
   <translation>间隔</translation>
  </message>
  <message>
   <source>Row {row:,} → {answer}</source>
   <translation>第 {row:,} 行 → {answer}</translation>
  </message>
  <message>
   <source>This case → {answer}</source>
   <translation>此样本 → {answer}</translation>
  </message>
  <message>
   <source>Voting covers</source>
   <translation>参与投票的覆盖</translation>
  </message>
  <message>
   <source>Covers that hold it</source>
   <translation>包含它的覆盖</translation>
  </message>
  <message>
   <source>K-th neighbour's distance</source>
   <translation>到第 K 个近邻的距离</translation>
  </message>
  <message>
   <source>{title}: all cases</source>
   <translation>{title}：全部样本</translation>
  </message>
  <message>
   <source>{title}: boundary cases</source>
   <translation>{title}：边界域样本</translation>
  </message>
  <message>
   <source>Shading: {name}</source>
   <translation>着色：{name}</translation>
  </message>
  <message>
   <source>From</source>
   <translation>下限</translation>
  </message>
  <message>
   <source>To</source>
   <translation>上限</translation>
  </message>
  <message>
   <source>Series</source>
   <translation>系列</translation>
  </message>
  <message>
   <source>Share of the vote</source>
   <translation>票数占比</translation>
  </message>
  <message>
   <source>Half the width</source>
   <translation>半宽</translation>
  </message>
  <message>
   <source>Half the height</source>
   <translation>半高</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <source>Link</source>
   <translation>连接</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of variance)</source>
   <translation>主成分 {number}（占方差的 {share:.0%}）</translation>
  </message>
  <message>
   <source>Predicted probability of the likeliest class</source>
   <translation>最可能类别的预测概率</translation>
  </message>
  <message>
   <source>Observed share of that class</source>
   <translation>该类别的实际比例</translation>
  </message>
  <message>
   <source>Predicted probability of “{name}”</source>
   <translation>“{name}”的预测概率</translation>
  </message>
  <message>
   <source>Observed share of “{name}”</source>
   <translation>“{name}”的实际比例</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>Near the diagonal, the predicted probabilities match how often the class really occurs.</source>
   <translation>越靠近对角线，预测概率就越符合该类别实际出现的频率。</translation>
  </message>
  <message>
   <source>ROC curve</source>
   <translation>ROC 曲线</translation>
  </message>
  <message>
   <source>A curve nearer the top left is better. A ring shows where your costs put the cut-off for “{action}”.</source>
   <translation>曲线越靠近左上角越好。圆环表示按您的成本确定的“{action}”阈值所在的位置。</translation>
  </message>
  <message>
   <source>False positive rate: other cases taken for “{name}”</source>
   <translation>假阳性率：被误判为“{name}”的其他样本</translation>
  </message>
  <message>
   <source>True positive rate: “{name}” caught</source>
   <translation>真阳性率：找出的“{name}”</translation>
  </message>
  <message>
   <source>Perfect calibration</source>
   <translation>完全校准</translation>
  </message>
  <message>
   <source>{method}, AUC {area:.3f}</source>
   <translation>{method}，AUC {area:.3f}</translation>
  </message>
  <message>
   <source>Random guessing</source>
   <translation>随机猜测</translation>
  </message>
  <message>
   <source>Boundary size by radius rule</source>
   <translation>各半径规则的边界域大小</translation>
  </message>
  <message>
   <source>The covers have the same centres under every rule. Small covers leave gaps, and large covers overlap.</source>
   <translation>各规则下覆盖的中心相同。小的覆盖会留下空隙，大的覆盖会相互重叠。</translation>
  </message>
  <message>
   <source>{figure} by radius rule</source>
   <translation>各半径规则的{figure}</translation>
  </message>
  <message>
   <source>All held-out cases count, on the same folds.</source>
   <translation>计入全部留出样本，分折相同。</translation>
  </message>
  <message>
   <source>Predicted against true: {method}</source>
   <translation>预测值与真实值对比：{method}</translation>
  </message>
  <message>
   <source>Each dot is a held-out case. The nearer the diagonal, the better its prediction.</source>
   <translation>每个点是一个留出样本。越靠近对角线，预测越准。</translation>
  </message>
  <message>
   <source>Residuals: {method}</source>
   <translation>残差：{method}</translation>
  </message>
  <message>
   <source>Each dot is a held-out case. Its residual is the true value minus the prediction.</source>
   <translation>每个点是一个留出样本。其残差等于真实值减去预测值。</translation>
  </message>
  <message>
   <source>Errors over time: {method}</source>
   <translation>误差随时间的变化：{method}</translation>
  </message>
  <message>
   <source>Above 0 the prediction was too high. A line that drifts from 0 means that the pattern is changing.</source>
   <translation>高于 0 表示预测偏高。曲线逐渐偏离 0 表示规律正在变化。</translation>
  </message>
  <message>
   <source>True {name}</source>
   <translation>{name} 的真实值</translation>
  </message>
  <message>
   <source>Prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Residual</source>
   <translation>残差</translation>
  </message>
  <message>
   <source>Error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>Range of 90% of the errors</source>
   <translation>90% 误差的范围</translation>
  </message>
  <message>
   <source>Median error</source>
   <translation>误差中位数</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <source>Probability of “{name}”</source>
   <translation>“{name}”的概率</translation>
  </message>
  <message>
   <source>Covered by several classes</source>
   <translation>被多个类别覆盖</translation>
  </message>
  <message>
   <source>The share of wrong decisions among the cases that did not go to review.</source>
   <translation>未转人工复核的样本中，决策错误的比例。</translation>
  </message>
  <message>
   <source>The probability that the method gave this class.</source>
   <translation>该方法给出的此类别的概率。</translation>
  </message>
  <message>
   <source>The model sends {share:.1%} of the cases to review.</source>
   <translation>模型将 {share:.1%} 的样本转人工复核。</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>The share of the cases that a person decides.</source>
   <translation>由人工判定的样本比例。</translation>
  </message>
  <message>
   <source>Chance of the true class</source>
   <translation>真实类别的概率</translation>
  </message>
  <message>
   <source>{action} (today {share:.1%})</source>
   <translation>{action}（现行 {share:.1%}）</translation>
  </message>
  <message>
   <source>True class</source>
   <translation>真实类别</translation>
  </message>
  <message>
   <source>Mistakes</source>
   <translation>错误决策</translation>
  </message>
  <message>
   <source>Different from today's rule</source>
   <translation>与现行规则不同</translation>
  </message>
  <message>
   <source>Sent to review</source>
   <translation>转人工复核</translation>
  </message>
  <message>
   <source>Decided “{action}”</source>
   <translation>决策为“{action}”</translation>
  </message>
  <message>
   <source>Errors by method</source>
   <translation>各方法的错误</translation>
  </message>
  <message>
   <source>Errors against the cost ratio</source>
   <translation>错误随成本比的变化</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>现行</translation>
  </message>
  <message>
   <source>With these costs, no method sends any case to review.</source>
   <translation>在这些成本下，没有方法会将样本转人工复核。</translation>
  </message>
  <message>
   <source>This plot needs a method that gives every case a probability.</source>
   <translation>此图需要能为每个样本给出概率的方法。</translation>
  </message>
  <message>
   <source>High-cost error</source>
   <translation>高成本误分类</translation>
  </message>
  <message>
   <source>Any action if the outcome is “{truth}”</source>
   <translation>结果为“{truth}”时的任何行动</translation>
  </message>
  <message>
   <source>A prediction is judged by its squared error, so too high and too low count alike, and one large error counts more than several small ones. The typical error is the root mean squared error (RMSE).</source>
   <translation>预测按平方误差评判，因此偏高与偏低同等看待，一个大误差比几个小误差更严重。典型误差即均方根误差（RMSE）。</translation>
  </message>
  <message>
   <source>All other costs together</source>
   <translation>其他所有成本合计</translation>
  </message>
  <message>
   <source>“{action}” if the outcome is “{truth}”</source>
   <translation>结果为“{truth}”时的“{action}”</translation>
  </message>
  <message>
   <source>Any mistake if the outcome is “{truth}”</source>
   <translation>结果为“{truth}”时的任何错误</translation>
  </message>
  <message>
   <source>The gains</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>The costs</source>
   <translation>成本</translation>
  </message>
  <message>
   <source>These are the largest costs. The settings at the end of this report list them all.</source>
   <translation>以上是最大的几项成本。本报告末尾的设置列出了全部成本。</translation>
  </message>
  <message>
   <source>Reviewers take a wrong action in {error:.3g}% of their cases. That adds to the cost of a review.</source>
   <translation>复核人在 {error:.3g}% 的样本上采取错误的行动，这会增加复核的成本。</translation>
  </message>
  <message>
   <source>How errors are counted</source>
   <translation>误差的计算方式</translation>
  </message>
  <message>
   <source>Every mistake costs 1, and a right decision costs nothing.</source>
   <translation>每个错误的成本均为 1，正确决策没有成本。</translation>
  </message>
  <message>
   <source>The column “{name}” is called “{label}” in this report.</source>
   <translation>列“{name}”在本报告中称为“{label}”。</translation>
  </message>
  <message>
   <source>Every other combination of action and outcome costs nothing.</source>
   <translation>其他行动与结果的组合都没有成本。</translation>
  </message>
  <message>
   <source>Each case has its own costs, and so its own cut-offs. These real cases get each action at these chances of “{name}”:</source>
   <translation>每个样本有各自的成本，因而有各自的阈值。以下真实样本在“{name}”的这些概率下得到各个行动：</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <source>Otherwise choose “{action}”.</source>
   <translation>否则选择“{action}”。</translation>
  </message>
  <message>
   <source>A case gets each action at these chances of “{name}”:</source>
   <translation>样本在“{name}”的这些概率下得到各个行动：</translation>
  </message>
  <message>
   <source>never</source>
   <translation>从不</translation>
  </message>
  <message>
   <source>always</source>
   <translation>总是</translation>
  </message>
  <message>
   <source>below {high}</source>
   <translation>低于 {high}</translation>
  </message>
  <message>
   <source>above {low}</source>
   <translation>高于 {low}</translation>
  </message>
  <message>
   <source>Always choose “{action}”.</source>
   <translation>总是选择“{action}”。</translation>
  </message>
  <message>
   <source>Choose “{action}” when its chance is above {low}.</source>
   <translation>当“{action}”的概率高于 {low} 时，选择它。</translation>
  </message>
  <message>
   <source>Choose “{action}” when the chance of “{name}” is above {low}.</source>
   <translation>当“{name}”的概率高于 {low} 时，选择“{action}”。</translation>
  </message>
  <message>
   <source>Choose “{action}” from {low} to {high}.</source>
   <translation>在 {low} 到 {high} 之间，选择“{action}”。</translation>
  </message>
  <message>
   <source>• {case}: {ranges}.</source>
   <translation>• {case}：{ranges}。</translation>
  </message>
  <message>
   <source>With {amount} at stake</source>
   <translation>利害为 {amount} 时</translation>
  </message>
  <message>
   <source>With {name} = {value}</source>
   <translation>当 {name} = {value} 时</translation>
  </message>
  <message>
   <source>{cost}, roughly</source>
   <translation>{cost}，约</translation>
  </message>
  <message>
   <source>Case</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>Cut-offs</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>A known “{name}”</source>
   <translation>已知的“{name}”</translation>
  </message>
  <message>
   <source>A new “{name}”</source>
   <translation>新的“{name}”</translation>
  </message>
  <message>
   <source>Values are missing in {count:,} of the {total:,} columns in use.</source>
   <translation>所用的 {total:,} 列中，{count:,} 列有缺失值。</translation>
  </message>
  <message>
   <source>A cost formula cannot be calculated for {rows}, so the formula's median is used there.</source>
   <translation>有 {rows}无法计算成本公式，因此使用该公式的中位数。</translation>
  </message>
  <message>
   <source>The table has {rows:,} rows. {tested:,} of them were tested, each by a model that was trained without it. The final model, which decides new cases, was trained on {learned:,} rows.</source>
   <translation>表中有 {rows:,} 行。其中 {tested:,} 行经过了测试，每一行都由训练时未用到该行的模型来测试。用于判定新样本的最终模型用 {learned:,} 行训练。</translation>
  </message>
  <message>
   <source>Missing values and how they are handled</source>
   <translation>缺失值及其处理方式</translation>
  </message>
  <message>
   <source>The row is left out.</source>
   <translation>该行被排除。</translation>
  </message>
  <message>
   <source>The cost formula is replaced with its median.</source>
   <translation>成本公式的值用其中位数代替。</translation>
  </message>
  <message>
   <source>Overrides treat the value as missing.</source>
   <translation>强制规则将该值视为缺失。</translation>
  </message>
  <message>
   <source>These cases form a group of their own.</source>
   <translation>这些样本自成一组。</translation>
  </message>
  <message>
   <source>The import options treat these codes as missing values: {codes}.</source>
   <translation>按照导入选项，以下代码被视为缺失值：{codes}。</translation>
  </message>
  <message>
   <source>Outliers and missing-value codes</source>
   <translation>异常值与缺失代码</translation>
  </message>
  <message>
   <source>An outlier is separated from the other values by a wide gap. It may be an error, or it may be real. A probable missing-value code is a number, such as -999, that often stands for “missing”. The study treated both as ordinary numbers. To treat one as missing, add it to the missing codes in the import options, and run again.</source>
   <translation>异常值与其他值之间有很大的间隔，它可能是错误，也可能是真实的。疑似缺失代码是像 -999 这样常用来表示“缺失”的数字。本研究将两者都当作普通数字。若要将其视为缺失，请在导入选项中把它加入缺失代码，然后重新运行。</translation>
  </message>
  <message>
   <source>{name} (in a formula)</source>
   <translation>{name}（用于公式）</translation>
  </message>
  <message>
   <source>{name} (the target)</source>
   <translation>{name}（目标）</translation>
  </message>
  <message>
   <source>The earliest rows cannot be tested, because there are no earlier rows to train on.</source>
   <translation>最早的行之前没有可用于训练的行，因此无法测试。</translation>
  </message>
  <message>
   <source>The number of rows in each class is {sizes}.</source>
   <translation>各类别的行数：{sizes}。</translation>
  </message>
  <message>
   <source>Of the {count:,} classes, the largest is {largest}, and the smallest is {smallest}.</source>
   <translation>在 {count:,} 个类别中，最大的是{largest}，最小的是{smallest}。</translation>
  </message>
  <message>
   <source>The table lists the {count} columns with the most missing values.</source>
   <translation>表中列出缺失值最多的 {count} 列。</translation>
  </message>
  <message>
   <source>Missing values</source>
   <translation>缺失值</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <source>Treatment</source>
   <translation>处理方式</translation>
  </message>
  <message>
   <source>The model does not rely on this column.</source>
   <translation>模型不依赖此列。</translation>
  </message>
  <message>
   <source>The table lists {count} of the {total:,} such columns.</source>
   <translation>这样的列共有 {total:,} 列，表中列出 {count} 列。</translation>
  </message>
  <message>
   <source>Probable missing-value code</source>
   <translation>疑似缺失代码</translation>
  </message>
  <message>
   <source>Outlier</source>
   <translation>异常值</translation>
  </message>
  <message>
   <source>Finding</source>
   <translation>检查结果</translation>
  </message>
  <message>
   <source>Range of most other values</source>
   <translation>其余大多数值的范围</translation>
  </message>
  <message>
   <source>A missing text is treated as an empty one.</source>
   <translation>缺失的文本按空文本处理。</translation>
  </message>
  <message>
   <source>No column in use has an outlier, or a number that looks like a missing-value code.</source>
   <translation>所用的列中没有异常值，也没有疑似缺失代码的数字。</translation>
  </message>
  <message>
   <source>The model averages its estimate over the column's typical values.</source>
   <translation>模型对常见取值的结果取平均。</translation>
  </message>
  <message>
   <source>Not shown</source>
   <translation>不显示</translation>
  </message>
  <message>
   <source>No column in use has missing values.</source>
   <translation>所用的列中没有缺失值。</translation>
  </message>
  <message>
   <source>A missing value is replaced with the column's median.</source>
   <translation>用该列的中位数填补。</translation>
  </message>
  <message>
   <source>The model treats a missing value as information in itself.</source>
   <translation>模型把“缺失”本身当作一种信息。</translation>
  </message>
  <message>
   <source>At most {limit} of the cases in a file get “{action}”.</source>
   <translation>一个文件中得到“{action}”的样本至多为 {limit}。</translation>
  </message>
  <message>
   <source>The action goes to the cases where it should save most, which in the study was over {amount} each. That amount and the cut-offs vary a little from file to file.</source>
   <translation>该行动分配给预计节省最多的样本，在研究中每个样本的节省都超过 {amount}。这一金额和阈值在不同文件间会略有变化。</translation>
  </message>
  <message>
   <source>Every other case gets “{action}”.</source>
   <translation>其余样本都得到“{action}”。</translation>
  </message>
  <message>
   <source>The settings at the end of this report list {count:,} more.</source>
   <translation>本报告末尾的设置还列出了 {count:,} 条。</translation>
  </message>
  <message>
   <source>The model predicts “{target}” from the other columns of the case.</source>
   <translation>模型根据样本的其他列预测“{target}”。</translation>
  </message>
  <message>
   <source>No model is used. Every case gets “{action}”.</source>
   <translation>不使用模型。每个样本都得到“{action}”。</translation>
  </message>
  <message>
   <source>The model estimates the chance that a case turns out to be “{name}”.</source>
   <translation>模型估计样本结果为“{name}”的概率。</translation>
  </message>
  <message>
   <source>The model estimates the chance of each class.</source>
   <translation>模型估计每个类别的概率。</translation>
  </message>
  <message>
   <source>The most probable class is chosen.</source>
   <translation>选择概率最高的类别。</translation>
  </message>
  <message>
   <source>No case gets “{action}”, since its capacity is 0.</source>
   <translation>“{action}”的限额为 0，因此没有样本得到它。</translation>
  </message>
  <message>
   <source>On average, at most {limit} of the cases in a file get “{action}”.</source>
   <translation>平均而言，一个文件中得到“{action}”的样本至多为 {limit}。</translation>
  </message>
  <message>
   <source>A case with “{test}” gets “{action}”.</source>
   <translation>满足“{test}”的样本得到“{action}”。</translation>
  </message>
  <message>
   <source>It gives “{action}” to every case.</source>
   <translation>它对每个样本都选择“{action}”。</translation>
  </message>
  <message>
   <source>The decision rule</source>
   <translation>决策规则</translation>
  </message>
  <message>
   <source>Every case gets the mean “{target}”, which is {mean}.</source>
   <translation>每个样本都得到“{target}”的均值，即 {mean}。</translation>
  </message>
  <message>
   <source>Each prediction comes with a range that should contain the true value 9 times in 10.</source>
   <translation>每个预测都附有一个区间，十次中应有九次包含真实值。</translation>
  </message>
  <message>
   <source>The action with the highest expected gain is chosen.</source>
   <translation>选择期望收益最高的行动。</translation>
  </message>
  <message>
   <source>The action with the lowest expected cost is chosen.</source>
   <translation>选择期望成本最低的行动。</translation>
  </message>
  <message>
   <source>The tested cases did not reach that limit.</source>
   <translation>受测样本没有达到该上限。</translation>
  </message>
  <message>
   <source>To stay within that limit, a case gets the action only if it should save over {amount}.</source>
   <translation>为了不超过该上限，只有预计节省超过 {amount} 的样本才得到该行动。</translation>
  </message>
  <message>
   <source>An override applies, whatever the model says. {rule} That decides {count:,} of the {rows:,} rows.</source>
   <translation>无论模型怎么说，强制规则都适用。{rule}它决定了 {rows:,} 行中的 {count:,} 行。</translation>
  </message>
  <message>
   <source>Where several overrides match a case, the first one applies.</source>
   <translation>若一个样本符合多条强制规则，则以第一条为准。</translation>
  </message>
  <message>
   <source>Some past actions, such as a refusal, hid the outcome. A new case like those gets the same action.</source>
   <translation>过去的某些行动（如拒绝）使结果无从得知。与那些样本相似的新样本会得到同样的行动。</translation>
  </message>
  <message>
   <source>A case that is unlike every past case gets “{action}”.</source>
   <translation>与所有历史样本都不相似的样本得到“{action}”。</translation>
  </message>
  <message>
   <source>The model is compared with today's rule. {rule}</source>
   <translation>模型与现行规则作比较。{rule}</translation>
  </message>
  <message>
   <source>How a case is predicted</source>
   <translation>预测方式</translation>
  </message>
  <message>
   <source>This method estimates no probabilities, so it has no cut-offs.</source>
   <translation>此方法不估计概率，因此没有阈值。</translation>
  </message>
  <message>
   <source>The share in the test is slightly higher, because each fold's limit is rounded up.</source>
   <translation>测试中的比例略高，因为每一折的上限都向上取整。</translation>
  </message>
  <message>
   <source>The model is compared with today's decisions, which are recorded in “{name}”.</source>
   <translation>模型与“{name}”中记录的现行决策作比较。</translation>
  </message>
  <message>
   <source>These methods do not respect the direction set for {names}, so they are not recommended, however little they cost: {methods}.</source>
   <translation>以下方法不遵守为{names}设定的方向，因此无论成本多低都不予推荐：{methods}。</translation>
  </message>
  <message>
   <source>Respects directions</source>
   <translation>遵守方向</translation>
  </message>
  <message>
   <source>A method can be recommended only if it respects the directions that you set for the columns.</source>
   <translation>只有遵守您为各列设定的方向的方法才会被推荐。</translation>
  </message>
  <message>
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>The predictions depend most on {columns} ({share} of the influence of all columns).</source>
   <translation>预测主要取决于{columns}（占所有列总影响的 {share}）。</translation>
  </message>
  <message>
   <source>“{column}”: all else being equal, {estimate} is highest for {highest}, and lowest for {lowest}.</source>
   <translation>“{column}”：在其他条件相同时，{estimate}在 {highest} 时最高，在 {lowest} 时最低。</translation>
  </message>
  <message>
   <source>the chance of “{name}”</source>
   <translation>“{name}”的概率</translation>
  </message>
  <message>
   <source>No column makes a difference, so every case gets the same prediction.</source>
   <translation>没有任何列起作用，因此每个样本的预测都相同。</translation>
  </message>
  <message>
   <source>the prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>the share that gets “{action}”</source>
   <translation>得到“{action}”的比例</translation>
  </message>
  <message>
   <source>Only its {count} most common levels were compared.</source>
   <translation>只比较了其中最常见的 {count} 个取值。</translation>
  </message>
  <message>
   <source>“{column}”: the model reads the words of this text.</source>
   <translation>“{column}”：模型会读取这段文本中的词。</translation>
  </message>
  <message>
   <source>“{column}”: the model uses the past outcomes of the same group.</source>
   <translation>“{column}”：模型会利用同一组以往的结果。</translation>
  </message>
  <message>
   <source>These partial dependence plots show how the average estimate changes when one predictor is set to the same value in a sample of the training rows. They show how the model behaves, not what causes the outcome. Each plot spans the middle 95% of a numeric column. Of a category, the {tried} most common levels are tried, and the {drawn} with the most extreme estimates are drawn.</source>
   <translation>这些部分依赖图显示：把抽取的训练行的某个预测变量都设为同一个值时，平均估计如何变化。它们反映模型的行为，而非结果的成因。每幅图涵盖数值列中间 95% 的范围。对于分类型列，会尝试最常见的 {tried} 个取值，并画出估计最高和最低的 {drawn} 个。</translation>
  </message>
  <message>
   <source>Reports never quote text columns, so no effect is shown for {names}. The Data page in the window shows the most predictive words.</source>
   <translation>报告从不引用文本列的内容，因此不显示{names}的影响。窗口的“数据”页会显示最有预测力的词语。</translation>
  </message>
  <message>
   <source>The effect of each main predictor</source>
   <translation>各主要预测变量的影响</translation>
  </message>
  <message>
   <source>Each plot shows the {count} estimates that change most with its predictor.</source>
   <translation>每幅图显示受该预测变量影响最大的 {count} 个估计。</translation>
  </message>
  <message>
   <source>Predictor</source>
   <translation>预测变量</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>估计</translation>
  </message>
  <message>
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <source>At the value</source>
   <translation>对应取值</translation>
  </message>
  <message>
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <source>The model leaves out what is known only after the decision: {names}.</source>
   <translation>模型排除了决策之后才知道的列：{names}。</translation>
  </message>
  <message>
   <source>The model does not see {names}, which you protected.</source>
   <translation>模型看不到您设为受保护的{names}。</translation>
  </message>
  <message>
   <source>The column {names} holds today's decisions, so the model does not see it.</source>
   <translation>{names}这一列是现行决策，因此模型看不到它。</translation>
  </message>
  <message>
   <source>The column {names} is used only to split the rows for testing.</source>
   <translation>{names}这一列只用于划分测试数据。</translation>
  </message>
  <message>
   <source>You chose to ignore {names}.</source>
   <translation>您选择了忽略{names}。</translation>
  </message>
  <message>
   <source>The words in {names} do not predict the target.</source>
   <translation>{names}中的词不能预测目标。</translation>
  </message>
  <message>
   <source>The model leaves out what looks like identifiers, names or ambiguous dates: {names}.</source>
   <translation>模型排除了看起来像标识符、姓名或有歧义日期的列：{names}。</translation>
  </message>
  <message>
   <source>“{name}” is missing in {count:,} of the rows.</source>
   <translation>有 {count:,} 行缺少“{name}”。</translation>
  </message>
  <message>
   <source>A past decision hid or changed the outcome in {count:,} of the rows.</source>
   <translation>有 {count:,} 行的结果被过去的决策掩盖或改变了。</translation>
  </message>
  <message>
   <source>The sample leaves out {count:,} of the rows.</source>
   <translation>有 {count:,} 行未被抽样选中。</translation>
  </message>
  <message>
   <source>Cleaning removed {count:,} of the rows.</source>
   <translation>清洗去掉了 {count:,} 行。</translation>
  </message>
  <message>
   <source>choosing “{action}” every time</source>
   <translation>一律选择“{action}”</translation>
  </message>
  <message>
   <source>reviewing every case</source>
   <translation>复核每个样本</translation>
  </message>
  <message>
   <source>Of the {count:,} that get “{action}”, about {expected:,.0f} should turn out “{name}”.</source>
   <translation>在得到“{action}”的 {count:,} 个样本中，预计约有 {expected:,.0f} 个的实际结果为“{name}”。</translation>
  </message>
  <message>
   <source>The model expects a total gain of {amount}.</source>
   <translation>模型预计总收益为 {amount}。</translation>
  </message>
  <message>
   <source>The model expects a total cost of {amount}.</source>
   <translation>模型预计总成本为 {amount}。</translation>
  </message>
  <message>
   <source>That is {amount} better than {rival}.</source>
   <translation>与{rival}相比，可节省 {amount}。</translation>
  </message>
  <message>
   <source>today's rule</source>
   <translation>现行规则</translation>
  </message>
  <message>
   <source>That is {amount} worse than {rival}.</source>
   <translation>与{rival}相比，要多损失 {amount}。</translation>
  </message>
  <message>
   <source>The capacities do not allow {actions} for every case, so the baseline leaves that unused. Using it on cases picked at random would beat the baseline by {amount} per case, without any model.</source>
   <translation>限额不允许对所有样本都采取{actions}，因此基线不使用它。即使没有模型，把它用在随机抽取的样本上，每样本也比基线好 {amount}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity: it gives “{action}” to {used:.1%} of the cases, and the limit is {limit:.1%}.</source>
   <translation>现行规则超出了限额：它对 {used:.1%} 的样本采取“{action}”，而上限为 {limit:.1%}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity: it gives “{action}” to {used:,.0f} cases, and the limit is {limit:,.0f}.</source>
   <translation>现行规则超出了限额：它对 {used:,.0f} 个样本采取“{action}”，而上限为 {limit:,.0f}。</translation>
  </message>
  <message>
   <source>The model must stay within that limit, so the comparison is not on equal terms.</source>
   <translation>模型必须遵守该限额，因此比较并不对等。</translation>
  </message>
  <message>
   <source>The model {known} for a known “{name}”, and {new} for a new one.</source>
   <translation>模型对已知的“{name}”{known}，对新的则{new}。</translation>
  </message>
  <message>
   <source>Stay with {rival}, since no model beats it.</source>
   <translation>请继续采用{rival}，因为没有模型优于它。</translation>
  </message>
  <message>
   <source>{measure}: known “{name}”</source>
   <translation>{measure}：已知的“{name}”</translation>
  </message>
  <message>
   <source>{measure}: new “{name}”</source>
   <translation>{measure}：新的“{name}”</translation>
  </message>
  <message>
   <source>{advice}, which clearly beats {rival}.</source>
   <translation>{advice}，这明显优于{rival}。</translation>
  </message>
  <message>
   <source>For a known “{name}”, {advice}, which clearly beats {rival}, unlike for a new one.</source>
   <translation>对于已知的“{name}”，{advice}，这明显优于{rival}；对于新的则不然。</translation>
  </message>
  <message>
   <source>For a new “{name}”, {advice}, which clearly beats {rival}, unlike for a known one.</source>
   <translation>对于新的“{name}”，{advice}，这明显优于{rival}；对于已知的则不然。</translation>
  </message>
  <message>
   <source>Within the capacities, which rule out {rival}, {advice}.</source>
   <translation>限额不允许{rival}，在限额内请{advice}。</translation>
  </message>
  <message>
   <source>{advice}, though that does not clearly beat {rival}.</source>
   <translation>{advice}，但这并未明显优于{rival}。</translation>
  </message>
  <message>
   <source>The model may beat {rival}, but not clearly.</source>
   <translation>模型可能优于{rival}，但并不明显。</translation>
  </message>
  <message>
   <source>For a known “{name}”, the model {advantage} (95% interval: {low} to {high}).</source>
   <translation>对已知的“{name}”，模型{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>For a new “{name}”, it {advantage} (95% interval: {low} to {high}).</source>
   <translation>对新的“{name}”，它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>A known “{name}” will behave as it has so far, and a new one will resemble the others. Unless a figure says otherwise, it is for a new “{name}”.</source>
   <translation>已知的“{name}”今后的表现与以往一致，新的则与其他的相似。除非另有说明，各数值针对新的“{name}”。</translation>
  </message>
  <message>
   <source>New cases will be of a “{name}” that is already in the table, as the settings state.</source>
   <translation>按照设置，新样本的“{name}”都已在表格中出现过。</translation>
  </message>
  <message>
   <source>Only the headline is for a new “{name}”. It does not allow for a change over time.</source>
   <translation>只有开头的结论针对新的“{name}”，且它未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>The figure for a known “{name}” does not allow for a change over time.</source>
   <translation>针对已知“{name}”的数值未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>The figure for a new “{name}” does not allow for a change over time.</source>
   <translation>针对新“{name}”的数值未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>Compared with {amount} for {rival}.</source>
   <translation>相比之下，{rival}为 {amount}。</translation>
  </message>
  <message>
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Costs</source>
   <translation>成本</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>分布图</translation>
  </message>
  <message>
   <source>Use</source>
   <translation>使用</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Expected loss</source>
   <translation>期望损失</translation>
  </message>
  <message>
   <source>Action</source>
   <translation>行动</translation>
  </message>
  <message>
   <source>Loss matrix</source>
   <translation>损失矩阵</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>Cut-off</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>Override</source>
   <translation>强制规则</translation>
  </message>
  <message>
   <source>Share in use</source>
   <translation>实际比例</translation>
  </message>
  <message>
   <source>Loss file</source>
   <translation>损失文件</translation>
  </message>
  <message>
   <source>The cost of an action, given the true outcome. Any unit will do, such as money or hours.</source>
   <translation>在真实结果已知时，某个行动的成本。可以使用任何单位，如金额或小时。</translation>
  </message>
  <message>
   <source>The average cost of an action for one case, where each outcome is weighted by its probability. TriCover chooses the action with the lowest expected loss.</source>
   <translation>某个行动对一个样本的平均成本，各结果按其概率加权。TriCover 选择期望损失最低的行动。</translation>
  </message>
  <message>
   <source>The kind of mistake that costs the most, such as approving a loan that is never repaid.</source>
   <translation>成本最高的一类错误，例如批准了一笔无法收回的贷款。</translation>
  </message>
  <message>
   <source>Something that you can do about a case, such as calling a customer or refusing a loan.</source>
   <translation>您能对一个样本做的事，例如致电客户或拒绝贷款。</translation>
  </message>
  <message>
   <source>The grid of costs, with a row for each action and a column for each outcome. A negative cost is a gain.</source>
   <translation>成本的表格，每个行动一行，每种结果一列。负的成本就是收益。</translation>
  </message>
  <message>
   <source>A cost that is worked out for each case from its columns, such as 0.6 * amount. Put a name with spaces in square brackets.</source>
   <translation>根据每个样本的列算出的成本，例如 0.6 * amount。含空格的名称要放在方括号中。</translation>
  </message>
  <message>
   <source>The probability at which one action becomes cheaper than another. It is also called a decision threshold.</source>
   <translation>使一个行动变得比另一个更划算的概率，也称决策阈值。</translation>
  </message>
  <message>
   <source>A limit on how many cases can get an action, as a share or as a count for each file. The action goes to the cases where it saves most.</source>
   <translation>能得到某个行动的样本数上限，可以是比例，也可以是每个文件的个数。该行动分配给节省最多的样本。</translation>
  </message>
  <message>
   <source>A person decides the case in place of the model. It is also called deferring, or “defer”.</source>
   <translation>由人代替模型对样本作决定，也称延迟决策（defer）。</translation>
  </message>
  <message>
   <source>The largest share of cases that people can review. The cases that gain most from a review are sent first.</source>
   <translation>人工最多能复核的样本比例。从复核中获益最大的样本优先送出。</translation>
  </message>
  <message>
   <source>The share of the reviews in which the person takes a wrong action.</source>
   <translation>复核人员采取了错误行动的复核所占的比例。</translation>
  </message>
  <message>
   <source>The way you decide now. The study says how much the model saves against it.</source>
   <translation>您现在的决策方式。研究会给出模型比它节省多少。</translation>
  </message>
  <message>
   <source>A rule that gives an action to the cases that meet its condition, whatever the model says.</source>
   <translation>无论模型怎么说，都对满足条件的样本指定某个行动的规则。</translation>
  </message>
  <message>
   <source>The action that people hope for, such as an approval. Reasons say why a case did not get it, and protected groups are compared on it.</source>
   <translation>人们希望得到的行动，例如批准。理由会说明样本为何没有得到它，受保护群体也据此比较。</translation>
  </message>
  <message>
   <source>The share of a class among new cases, also called its prior. Give it only if it differs from the data's.</source>
   <translation>某个类别在新样本中的比例，也称先验概率。只有与数据中的比例不同时才需填写。</translation>
  </message>
  <message>
   <source>A CSV file or a workbook that holds a loss matrix.</source>
   <translation>存放损失矩阵的 CSV 文件或工作簿。</translation>
  </message>
  <message>
   <source>Attribute</source>
   <translation>属性</translation>
  </message>
  <message>
   <source>Identifier</source>
   <translation>标识符</translation>
  </message>
  <message>
   <source>Level</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>Leakage</source>
   <translation>数据泄露</translation>
  </message>
  <message>
   <source>Uninformative column</source>
   <translation>无信息的列</translation>
  </message>
  <message>
   <source>Redundant column</source>
   <translation>冗余的列</translation>
  </message>
  <message>
   <source>Share of distance</source>
   <translation>距离占比</translation>
  </message>
  <message>
   <source>Relevance</source>
   <translation>相关度</translation>
  </message>
  <message>
   <source>Reliance</source>
   <translation>依赖度</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Protected column</source>
   <translation>受保护的列</translation>
  </message>
  <message>
   <source>The column that holds the outcome that you want to predict, such as whether a loan was repaid.</source>
   <translation>保存待预测结果的列，例如贷款是否已偿还。</translation>
  </message>
  <message>
   <source>A column that the model uses to predict the target. It is also called a feature or a predictor.</source>
   <translation>模型用来预测目标的列，也称为特征或预测变量。</translation>
  </message>
  <message>
   <source>A column that the model learns from. It must be known when the decision is made.</source>
   <translation>模型据以学习的列。做决策时必须已经知道它。</translation>
  </message>
  <message>
   <source>A column that only names a row, such as a customer number. The model leaves it out.</source>
   <translation>只用来标识一行的列，如客户编号。模型不会使用它。</translation>
  </message>
  <message>
   <source>One of the values that a category can take, such as spring among the seasons.</source>
   <translation>分类型的列可以取的一个值，如四季中的春季。</translation>
  </message>
  <message>
   <source>A column leaks if it is recorded only after the outcome, and so gives it away. Test results then look better than real decisions will be.</source>
   <translation>如果一列是在结果出现之后才记录的，因而透露了结果，就是数据泄露。这时测试结果会比实际决策的效果更好。</translation>
  </message>
  <message>
   <source>A column that shows no relation to the target.</source>
   <translation>与目标看不出关系的列。</translation>
  </message>
  <message>
   <source>A column that is related to the target, but adds nothing beyond the other columns.</source>
   <translation>与目标有关，但在其他列之外没有提供更多信息的列。</translation>
  </message>
  <message>
   <source>A value that lies far from all the others, such as an age of 999.</source>
   <translation>远离其他所有值的值，如 999 岁的年龄。</translation>
  </message>
  <message>
   <source>A monotonic constraint: a larger value may move the prediction only in this direction.</source>
   <translation>单调约束：数值变大时，预测只能朝这个方向变化。</translation>
  </message>
  <message>
   <source>Scaling puts numbers in different units on a common scale, so that income does not outweigh age merely because its values are larger.</source>
   <translation>缩放把单位不同的数值放到同一尺度上，使收入不会仅因数值较大而压过年龄。</translation>
  </message>
  <message>
   <source>A table that gives the distance between each two values of a category, such as spring and autumn.</source>
   <translation>给出类别中每两个取值（如春季和秋季）之间距离的表。</translation>
  </message>
  <message>
   <source>The weight multiplies a column's part in the distance between rows. A weight of 0 leaves the column out.</source>
   <translation>权重与该列在行间距离中的分量相乘。权重为 0 表示不使用该列。</translation>
  </message>
  <message>
   <source>The part of the average squared distance between rows that comes from this column.</source>
   <translation>行间平均平方距离中来自该列的部分。</translation>
  </message>
  <message>
   <source>The column's share of what predicts the target, when all columns are used together.</source>
   <translation>所有列一起使用时，这一列在能预测目标的信息中所占的比例。</translation>
  </message>
  <message>
   <source>How much the recommended model's predictions depend on this column, as a share of all the columns.</source>
   <translation>推荐模型的预测对该列的依赖程度，以占所有列的比例表示。</translation>
  </message>
  <message>
   <source>One thing to decide about, such as a customer or a loan application. Each row of the table is a case.</source>
   <translation>一个需要决策的对象，例如一位客户或一份贷款申请。表中的每一行就是一个样本。</translation>
  </message>
  <message>
   <source>One of the values that the target can take, such as “good” or “bad”.</source>
   <translation>目标可以取的值之一，例如“good”或“bad”。</translation>
  </message>
  <message>
   <source>How a column is used, such as for the target, as a predictor, or not at all.</source>
   <translation>一列的用途，例如作为目标、作为预测变量，或完全不使用。</translation>
  </message>
  <message>
   <source>A column such as sex, which the model never sees. The results are compared between its groups.</source>
   <translation>模型永远看不到的列，例如性别。结果会在该列的各组之间进行比较。</translation>
  </message>
  <message>
   <source>The ranges into which a number is divided for the results by group, such as ages from 25 to 40.</source>
   <translation>在分组结果中，数值被划分成的范围，例如 25 到 40 岁。</translation>
  </message>
  <message>
   <source>How different two cases are, over all the predictors. Euclidean distance is the straight line between them, and Manhattan distance is the sum of their differences.</source>
   <translation>两个样本在所有预测变量上的差异程度。欧氏距离是两者之间的直线距离，曼哈顿距离是各项差值之和。</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>Condensing</source>
   <translation>压缩</translation>
  </message>
  <message>
   <source>Margin</source>
   <translation>间隔</translation>
  </message>
  <message>
   <source>Slice</source>
   <translation>切片</translation>
  </message>
  <message>
   <source>The number of most similar past cases (nearest neighbours) that vote on a new case. Automatic picks the K with the lowest loss on the training rows.</source>
   <translation>对新样本投票的最相似历史样本（最近邻）的个数。“自动”会选择在训练行上损失最低的 K。</translation>
  </message>
  <message>
   <source>A circle around a past case inside which all past cases have the same class. With more than two columns it is a sphere.</source>
   <translation>以某个历史样本为中心的圆，其中所有历史样本都属于同一类别。多于两列时它是一个球。</translation>
  </message>
  <message>
   <source>The rule that sets how far a cover reaches from its centre.</source>
   <translation>决定覆盖从中心向外延伸多远的规则。</translation>
  </message>
  <message>
   <source>The area that only the covers of one class reach. A case in it very probably has that class.</source>
   <translation>只有某一类别的覆盖所及的范围。其中的样本很可能属于该类别。</translation>
  </message>
  <message>
   <source>The area that no cover reaches, or that covers of several classes reach. The cases in it are the uncertain ones.</source>
   <translation>没有任何覆盖所及，或有多个类别的覆盖所及的范围。其中的样本是不确定的样本。</translation>
  </message>
  <message>
   <source>Pairs of rows that are each other's nearest neighbour but have different classes. One of the two is often noise.</source>
   <translation>互为最近邻但类别不同的成对的行。其中之一往往是噪声。</translation>
  </message>
  <message>
   <source>Leaving noisy or redundant rows out of what the models learn from. Your file is never changed.</source>
   <translation>把含噪声或冗余的行排除在模型的学习之外。您的文件不会被改动。</translation>
  </message>
  <message>
   <source>Reducing the training rows to a consistent subset. Hart's rule adds one misclassified row at a time; adding them in batches keeps many more rows.</source>
   <translation>把训练行缩减为一个一致子集。Hart 规则每次加入一个被分错的行；分批加入则会多保留很多行。</translation>
  </message>
  <message>
   <source>How far a case lies outside the nearest cover of a class. Below 0, it is inside that cover.</source>
   <translation>样本在某类别最近的覆盖之外多远。小于 0 表示它在该覆盖之内。</translation>
  </message>
  <message>
   <source>A map of two columns out of several. Its shading holds for a case that has fixed values in all the others.</source>
   <translation>从多个列中取两列绘制的分布图。其着色适用于其余各列取固定值的样本。</translation>
  </message>
  <message>
   <source>How many times as much the more expensive mistake costs as the cheaper one.</source>
   <translation>较贵的错误的成本是较便宜的错误的多少倍。</translation>
  </message>
  <message>
   <source>A small set of training rows from which the nearest neighbour still gives every other training row its true class.</source>
   <translation>一小部分训练行，仅凭它们，最近邻仍能给出其他每个训练行的真实类别。</translation>
  </message>
  <message>
   <source>Saving</source>
   <translation>节省额</translation>
  </message>
  <message>
   <source>Baseline</source>
   <translation>比较基准</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>Lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>Prediction interval</source>
   <translation>预测区间</translation>
  </message>
  <message>
   <source>95% interval</source>
   <translation>95% 区间</translation>
  </message>
  <message>
   <source>Typical error</source>
   <translation>典型误差</translation>
  </message>
  <message>
   <source>Held-out case</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <source>Study</source>
   <translation>研究</translation>
  </message>
  <message>
   <source>Cost per case</source>
   <translation>每样本成本</translation>
  </message>
  <message>
   <source>Fold spread</source>
   <translation>各折之间的波动</translation>
  </message>
  <message>
   <source>Four-fifths test</source>
   <translation>五分之四检验</translation>
  </message>
  <message>
   <source>How much less the model's decisions cost than today's rule, or than taking the same action for every case.</source>
   <translation>与现行规则或对所有样本采取同一行动相比，模型的决策少花的成本。</translation>
  </message>
  <message>
   <source>The best that you can do without a model: the same action for every case, or always predicting the mean.</source>
   <translation>不用模型所能达到的最好结果：对每个样本采取同一行动，或总是预测均值。</translation>
  </message>
  <message>
   <source>A table that counts the cases by the decision they got and by how they turned out.</source>
   <translation>按所作决策和实际结果统计样本数的表格。</translation>
  </message>
  <message>
   <source>The share of the cases decided as a class that truly belong to it.</source>
   <translation>被判定为某类别的样本中，确实属于该类别的比例。</translation>
  </message>
  <message>
   <source>The share of the cases of a class that were decided as that class, and so were caught.</source>
   <translation>某类别的样本中，被判定为该类别（即被找出）的比例。</translation>
  </message>
  <message>
   <source>For every threshold, it plots the share of a class that is caught against the share of false alarms. The area under it (AUC) is 0.5 for guessing and 1 for a perfect ranking.</source>
   <translation>它画出各个阈值下某类别被找出的比例与误报比例的关系。曲线下面积（AUC）为 0.5 表示随机猜测，为 1 表示排序完美。</translation>
  </message>
  <message>
   <source>The share of a class that you catch by acting on the top-ranked tenth of the cases, the top two tenths, and so on.</source>
   <translation>对排名前一成、前两成等的样本采取行动时，能找出某类别的比例。</translation>
  </message>
  <message>
   <source>How many times more cases are caught than by picking at random.</source>
   <translation>找出的样本数是随机抽取的多少倍。</translation>
  </message>
  <message>
   <source>A range around a predicted number that should hold the true value 90% of the time.</source>
   <translation>预测数值周围的一个范围，真实值应有 90% 的概率落在其中。</translation>
  </message>
  <message>
   <source>The range that probably holds the true figure. It is a 95% confidence interval, and it narrows with more rows.</source>
   <translation>真实数值很可能所在的范围。它是 95% 置信区间，行数越多，区间越窄。</translation>
  </message>
  <message>
   <source>How far a prediction usually is from the true value, in the target's units. It is the root mean squared error (RMSE).</source>
   <translation>预测值通常偏离真实值的程度，单位与目标相同，即均方根误差（RMSE）。</translation>
  </message>
  <message>
   <source>Cross-validation splits the rows into parts called folds. Each fold is decided by a model that was trained on the other folds.</source>
   <translation>交叉验证把各行分成若干部分，称为折。每一折由在其余各折上训练的模型来决策。</translation>
  </message>
  <message>
   <source>A row that was decided by a model that was not trained on it, so its result is a fair test.</source>
   <translation>由未用它训练过的模型所决策的行，因此其结果是公平的检验。</translation>
  </message>
  <message>
   <source>The number of times that cross-validation is run with different folds. More repeats show how much the results vary.</source>
   <translation>用不同的折重复交叉验证的次数。多次重复可以显示结果的波动程度。</translation>
  </message>
  <message>
   <source>The random seed fixes how the rows are split and how ties are broken, so that a study can be repeated exactly.</source>
   <translation>随机种子固定了行的划分方式和平局的处理方式，使研究可以完全重现。</translation>
  </message>
  <message>
   <source>A random sample of the rows in which each class has the same share as in the whole table.</source>
   <translation>各类别所占比例与整张表相同的随机抽样。</translation>
  </message>
  <message>
   <source>Probabilities are well calibrated if an outcome that is given a chance of 30% happens in about 30% of such cases.</source>
   <translation>如果被赋予 30% 概率的结果在此类样本中约有 30% 发生，则概率校准良好。</translation>
  </message>
  <message>
   <source>One run, in which each method is trained and then tested on rows that it has not seen.</source>
   <translation>一次运行：每种方法先经过训练，再在它未见过的行上接受测试。</translation>
  </message>
  <message>
   <source>An algorithm that learns from past cases how to decide new ones. What it has learned is called a model.</source>
   <translation>从历史样本中学习如何判定新样本的算法。它学到的结果称为模型。</translation>
  </message>
  <message>
   <source>The total cost of the decisions, divided by the number of cases. Lower is better.</source>
   <translation>决策的总成本除以样本数。越低越好。</translation>
  </message>
  <message>
   <source>The share of cases that were decided wrongly, whatever each mistake cost.</source>
   <translation>被错误判定的样本所占的比例，不考虑每个错误的成本。</translation>
  </message>
  <message>
   <source>How the rows are divided into folds: at random, with related rows kept together, or in time order.</source>
   <translation>把各行分到各折的方式：随机划分、把相关的行放在一起，或按时间顺序。</translation>
  </message>
  <message>
   <source>How much the cost varies from fold to fold, as a standard deviation.</source>
   <translation>成本在各折之间的波动程度，以标准差表示。</translation>
  </message>
  <message>
   <source>The true value minus the predicted value.</source>
   <translation>真实值减去预测值。</translation>
  </message>
  <message>
   <source>A check for adverse impact. A group fails it if it gets the favourable action less than 80% as often as the group that gets it most often.</source>
   <translation>对不利影响的检查。如果某组得到有利行动的比例低于比例最高一组的 80%，则该组未通过检验。</translation>
  </message>
  <message>
   <source>Live model</source>
   <translation>在用模型</translation>
  </message>
  <message>
   <source>Candidate</source>
   <translation>候选模型</translation>
  </message>
  <message>
   <source>Worklist</source>
   <translation>工作清单</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>实际结果</translation>
  </message>
  <message>
   <source>Health check</source>
   <translation>健康检查</translation>
  </message>
  <message>
   <source>Drift</source>
   <translation>漂移</translation>
  </message>
  <message>
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>Model identifier</source>
   <translation>模型标识符</translation>
  </message>
  <message>
   <source>Odds</source>
   <translation>几率</translation>
  </message>
  <message>
   <source>The model that decides new cases. It changes only when you make a candidate live.</source>
   <translation>判定新样本的模型。只有当您让候选模型上线时，它才会改变。</translation>
  </message>
  <message>
   <source>A newer model that has been tested, but does not decide new cases until you make it live.</source>
   <translation>已经过检验的较新模型。在您让它上线之前，它不判定新样本。</translation>
  </message>
  <message>
   <source>The cases of a decided file, with those that need a review first.</source>
   <translation>已判定文件中的样本，需要复核的排在最前。</translation>
  </message>
  <message>
   <source>What really happened to a case after it was decided, such as whether a loan was repaid.</source>
   <translation>样本被判定之后实际发生的情况，例如贷款是否已偿还。</translation>
  </message>
  <message>
   <source>A test of whether a file's columns, decisions and outcomes are still like those of the study. Its status is OK, Check or Broken.</source>
   <translation>检验文件的各列、决策和实际结果是否仍与研究中的相似。其状态为正常、需检查或数据有误。</translation>
  </message>
  <message>
   <source>How far a column's values have shifted since the study, as the population stability index. A small file can show a large drift by chance, so only a significant drift changes the status.</source>
   <translation>某一列的取值自研究以来偏移了多少，以群体稳定性指数表示。小文件可能偶然出现较大的漂移，因此只有显著的漂移才会改变状态。</translation>
  </message>
  <message>
   <source>The health and the real cost of each decided file, side by side.</source>
   <translation>并排显示每个已判定文件的健康状况和实际成本。</translation>
  </message>
  <message>
   <source>Adding new cases with outcomes to the training rows, and running the study again.</source>
   <translation>将带有实际结果的新样本加入训练行，并重新运行研究。</translation>
  </message>
  <message>
   <source>A code, such as m-3fa9c2d1, that tells which model decided a case.</source>
   <translation>一个代码（如 m-3fa9c2d1），表明样本是由哪个模型判定的。</translation>
  </message>
  <message>
   <source>The chance that something happens, divided by the chance that it does not. A reason marked × 2 doubles the odds.</source>
   <translation>某事发生的概率除以它不发生的概率。标有 × 2 的理由会使几率加倍。</translation>
  </message>
  <message>
   <source>Trying other values for a case, to see whether its decision changes. Your data stays as is.</source>
   <translation>为样本尝试其他取值，看看决策是否改变。您的数据保持不变。</translation>
  </message>
  <message>
   <source>The recommended method is {method}, which {outcome}.</source>
   <translation>推荐的方法是{method}，它{outcome}。</translation>
  </message>
  <message>
   <source>For comparison, {rival} {outcome}.</source>
   <translation>作为比较，{rival}{outcome}。</translation>
  </message>
  <message>
   <source>A mistake costs most on a case that is “{name}”. The model did not choose the best action for {missed:,} of the {count:,} such cases.</source>
   <translation>在“{name}”样本上出错的成本最高。在 {count:,} 个这样的样本中，模型有 {missed:,} 个未选到最佳行动。</translation>
  </message>
  <message>
   <source>{method} {outcome}, but these cases are too few or too varied to rule out chance.</source>
   <translation>{method}{outcome}，但这些样本太少或差异太大，无法排除偶然。</translation>
  </message>
  <message>
   <source>The recommended method is {method}.</source>
   <translation>推荐的方法是{method}。</translation>
  </message>
  <message>
   <source>Against {rival}, which {outcome}, it saves {share:.1%}.</source>
   <translation>与{rival}（{outcome}）相比，节省 {share:.1%}。</translation>
  </message>
  <message>
   <source>On these data it is not clearly better than {others}.</source>
   <translation>在这些数据上，它并未明显优于{others}。</translation>
  </message>
  <message>
   <source>It is clearly better than every other method that was run.</source>
   <translation>它明显优于所运行的其他所有方法。</translation>
  </message>
  <message>
   <source>A slightly better figure may be due to chance, so it does not change the recommendation.</source>
   <translation>略好的数值可能出于偶然，因此不改变推荐。</translation>
  </message>
  <message>
   <source>Results by “{name}”</source>
   <translation>按“{name}”分组的结果</translation>
  </message>
  <message>
   <source>Groups of fewer than {count} cases are not listed.</source>
   <translation>少于 {count} 个样本的组未列出。</translation>
  </message>
  <message>
   <source>“{name}” decided wrongly</source>
   <translation>被错判的“{name}”</translation>
  </message>
  <message>
   <source>The 95% interval is in brackets.</source>
   <translation>括号内为 95% 区间。</translation>
  </message>
  <message>
   <source>OK: the values in these {count:,} cases resemble those that the model was trained on.</source>
   <translation>正常：这 {count:,} 个样本的取值与模型的训练数据相似。</translation>
  </message>
  <message>
   <source>“{name}” is the same in every row.</source>
   <translation>“{name}”在每一行都相同。</translation>
  </message>
  <message>
   <source>The reviewers' decisions cost {amount} per case more than was assumed. That is not the model's error.</source>
   <translation>复核人的决定使每个样本的成本比假设多 {amount}。这不是模型的错误。</translation>
  </message>
  <message>
   <source>Among {cases}, {observed:.1%} are “{name}”, where {expected:.1%} were expected.</source>
   <translation>在{cases}中，{observed:.1%} 为“{name}”，而预期为 {expected:.1%}。</translation>
  </message>
  <message>
   <source>Over the {count:,} cases with outcomes, the real figure comes to {total} in all.</source>
   <translation>在 {count:,} 个有实际结果的样本上，实际数值合计为 {total}。</translation>
  </message>
  <message>
   <source>Some outcomes ({count:,}) count as unknown, since the action that was taken hid or changed them.</source>
   <translation>部分实际结果（{count:,} 个）视为未知，因为所采取的行动掩盖或改变了它们。</translation>
  </message>
  <message>
   <source>Broken: do not use these decisions.</source>
   <translation>数据有误：请勿使用这些决策。</translation>
  </message>
  <message>
   <source>Check before you use these decisions.</source>
   <translation>使用这些决策前请先检查。</translation>
  </message>
  <message>
   <source>OK, but there are too few cases to tell whether anything has changed.</source>
   <translation>正常，但样本太少，无法判断是否有变化。</translation>
  </message>
  <message>
   <source>OK: nothing that the decisions depend on has changed.</source>
   <translation>正常：决策所依赖的内容没有变化。</translation>
  </message>
  <message>
   <source>“{name}” is blank in {share:.0%} of the rows.</source>
   <translation>“{name}”在 {share:.0%} 的行中为空。</translation>
  </message>
  <message>
   <source>“{name}” is typically {factor} times what it was. Is it in other units?</source>
   <translation>“{name}”通常是原来的 {factor} 倍。是否用了别的单位？</translation>
  </message>
  <message>
   <source>Nearly all values of “{name}” were rare or absent in the study. Is it coded differently?</source>
   <translation>“{name}”的取值在研究中几乎都很少见或从未出现。它的编码方式是否不同？</translation>
  </message>
  <message>
   <source>The values of {names} have changed, but the model does not use them.</source>
   <translation>{names}的取值已经改变，但模型不使用它们。</translation>
  </message>
  <message>
   <source>All cases with outcomes</source>
   <translation>所有已知结果的样本</translation>
  </message>
  <message>
   <source>the action “{action}”</source>
   <translation>行动为“{action}”</translation>
  </message>
  <message>
   <source>the {count:,} cases with outcomes</source>
   <translation>已知结果的 {count:,} 个样本</translation>
  </message>
  <message>
   <source>the {count:,} cases with {segment}</source>
   <translation>{segment} 的 {count:,} 个样本</translation>
  </message>
  <message>
   <source>Among {cases}, the mean of “{name}” is {observed}, where {expected} was expected.</source>
   <translation>在{cases}中，“{name}”的均值为 {observed}，而预期为 {expected}。</translation>
  </message>
  <message>
   <source>Against the real outcomes, MAE is {mae:.4g}, RMSE is {rmse:.4g} and R² is {r2:.3f}.</source>
   <translation>与实际结果相比，MAE 为 {mae:.4g}，RMSE 为 {rmse:.4g}，R² 为 {r2:.3f}。</translation>
  </message>
  <message>
   <source>{notice} (Rows affected: {count:,})</source>
   <translation>{notice}（涉及 {count:,} 行）</translation>
  </message>
  <message>
   <source>The values of {names} have changed since the study.</source>
   <translation>{names}的取值与研究时相比已经改变。</translation>
  </message>
  <message>
   <source>The real result is significantly worse than expected.</source>
   <translation>实际结果显著差于预期。</translation>
  </message>
  <message>
   <source>{measure} in the whole file is expected to be {expected}.</source>
   <translation>整个文件的{measure}预计为 {expected}。</translation>
  </message>
  <message>
   <source>{measure} in the study was {promised}.</source>
   <translation>研究中的{measure}为 {promised}。</translation>
  </message>
  <message>
   <source>The real figures leave out rows that were seen in training ({count:,}).</source>
   <translation>实际数值不包含训练中见过的行（{count:,} 行）。</translation>
  </message>
  <message>
   <source>“{action}” went from {before:.0%} to {after:.0%} of the cases.</source>
   <translation>“{action}”所占的比例从 {before:.0%} 变为 {after:.0%}。</translation>
  </message>
  <message>
   <source>{measure} was really {real}.</source>
   <translation>实际的{measure}为 {real}。</translation>
  </message>
  <message>
   <source>{measure} was really {real}, where {expected} was expected for these cases.</source>
   <translation>实际的{measure}为 {real}，而这些样本的预期值为 {expected}。</translation>
  </message>
  <message>
   <source>What the model expected of the same cases.</source>
   <translation>模型对同一批样本的预期。</translation>
  </message>
  <message>
   <source>How much the decisions depend on this column.</source>
   <translation>决策对这一列的依赖程度。</translation>
  </message>
  <message>
   <source>The population stability index. Above 0.1 is commonly called a shift, and above 0.25 a large one.</source>
   <translation>群体稳定性指数。通常超过 0.1 称为偏移，超过 0.25 称为较大偏移。</translation>
  </message>
  <message>
   <source>“Changed” means that the difference is statistically significant: chance does not explain it.</source>
   <translation>“已改变”表示差异在统计上显著，无法用偶然来解释。</translation>
  </message>
  <message>
   <source>Decisions and real outcomes</source>
   <translation>决策与实际结果</translation>
  </message>
  <message>
   <source>Outcomes</source>
   <translation>实际结果</translation>
  </message>
  <message>
   <source>Actions</source>
   <translation>行动</translation>
  </message>
  <message>
   <source>broken</source>
   <translation>数据有误</translation>
  </message>
  <message>
   <source>changed</source>
   <translation>已改变</translation>
  </message>
  <message>
   <source>“{name}” in the study and in this file</source>
   <translation>研究中与本文件中的“{name}”</translation>
  </message>
  <message>
   <source>The share of the rows in each range or category.</source>
   <translation>各区间或类别中的行所占的比例。</translation>
  </message>
  <message>
   <source>Points near the diagonal mean that the predicted chances came true.</source>
   <translation>点靠近对角线，说明预测的概率与实际相符。</translation>
  </message>
  <message>
   <source>Have the columns changed since the study?</source>
   <translation>各列与研究时相比是否有变化？</translation>
  </message>
  <message>
   <source>Segment</source>
   <translation>细分群体</translation>
  </message>
  <message>
   <source>Observed</source>
   <translation>观测值</translation>
  </message>
  <message>
   <source>Expected</source>
   <translation>预期</translation>
  </message>
  <message>
   <source>In this file</source>
   <translation>本文件</translation>
  </message>
  <message>
   <source>Share of the rows</source>
   <translation>行的比例</translation>
  </message>
  <message>
   <source>Predicted chance of “{name}”</source>
   <translation>预测的“{name}”的概率</translation>
  </message>
  <message>
   <source>Share that was “{name}”</source>
   <translation>实际为“{name}”的比例</translation>
  </message>
  <message>
   <source>Were the outcomes as expected?</source>
   <translation>实际结果是否符合预期？</translation>
  </message>
  <message>
   <source>How often was each action chosen?</source>
   <translation>每个行动被选择的频率如何？</translation>
  </message>
  <message>
   <source>In the study</source>
   <translation>研究中</translation>
  </message>
  <message>
   <source>Perfect</source>
   <translation>理想情况</translation>
  </message>
  <message>
   <source>Model {id} was fitted on {date}, from {rows:,} rows.</source>
   <translation>模型 {id} 于 {date} 用 {rows:,} 行数据拟合。</translation>
  </message>
  <message>
   <source>Every scored file gives this identifier in its column “model_id”. It changes with the training rows, the method, and any setting that can change a decision.</source>
   <translation>每个已判定文件都在“model_id”列中给出这个标识符。训练行、方法或任何可能改变决策的设置一变，它就会改变。</translation>
  </message>
  <message>
   <source>Model {id} was fitted on {rows:,} rows by an earlier version of TriCover.</source>
   <translation>模型 {id} 由较早版本的 TriCover 用 {rows:,} 行数据拟合。</translation>
  </message>
  <message>
   <source>Fitted on</source>
   <translation>拟合日期</translation>
  </message>
  <message>
   <source>Training rows</source>
   <translation>训练行数</translation>
  </message>
  <message>
   <source>Checksum of the data (SHA-256)</source>
   <translation>数据的校验和（SHA-256）</translation>
  </message>
  <message>
   <source>Report written by</source>
   <translation>报告生成程序</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>条目</translation>
  </message>
  <message>
   <source>The model's identity</source>
   <translation>模型标识</translation>
  </message>
  <message>
   <source>{doing} {effect} if the case turns out to be “{truth}”.</source>
   <translation>若结果为“{truth}”，{doing}{effect}。</translation>
  </message>
  <message>
   <source>{doing} {effect}, whatever the outcome.</source>
   <translation>无论结果如何，{doing}{effect}。</translation>
  </message>
  <message>
   <source>Choosing “{action}”</source>
   <translation>选择“{action}”</translation>
  </message>
  <message>
   <source>from {low} to {high}, on average {mean}</source>
   <translation>从 {low} 到 {high}，平均 {mean}</translation>
  </message>
  <message>
   <source>costs {amount}</source>
   <translation>的成本为 {amount}</translation>
  </message>
  <message>
   <source>{sentence} With the reviewers' errors, it {effect}.</source>
   <translation>{sentence}计入复核错误后，它{effect}。</translation>
  </message>
  <message>
   <source>A review</source>
   <translation>一次复核</translation>
  </message>
  <message>
   <source>{formula} ({amount})</source>
   <translation>{formula}（{amount}）</translation>
  </message>
  <message>
   <source>gains {amount}</source>
   <translation>的收益为 {amount}</translation>
  </message>
  <message>
   <source>gains nothing</source>
   <translation>没有收益</translation>
  </message>
  <message>
   <source>costs nothing</source>
   <translation>没有成本</translation>
  </message>
  <message>
   <source>With these costs, a review is always best, whatever the data say. Check the costs.</source>
   <translation>按这些成本，无论数据如何，复核总是最优。请检查成本。</translation>
  </message>
  <message>
   <source>With these costs, “{action}” is always best, whatever the data say. Check the costs.</source>
   <translation>按这些成本，无论数据如何，“{action}”总是最优。请检查成本。</translation>
  </message>
  <message>
   <source>A right decision costs more than a wrong one. Check the costs.</source>
   <translation>正确决策的成本高于错误决策。请检查成本。</translation>
  </message>
  <message>
   <source>The gain from “{gaining}” may be counted twice, since “{action}” also costs {amount} for missing it. Enter 0 there, unless you really pay that amount.</source>
   <translation>“{gaining}”的收益可能被重复计算，因为“{action}”又因错过该收益而计入了 {amount} 的成本。除非确实要支付这笔金额，否则请在该处填 0。</translation>
  </message>
  <message>
   <source>Confusion matrix: {method}</source>
   <translation>混淆矩阵：{method}</translation>
  </message>
  <message>
   <source>Decision ↓ Truth →</source>
   <translation>决策 ↓ 实际结果 →</translation>
  </message>
  <message>
   <source>Each row is a decision, and each column is how those cases turned out.</source>
   <translation>每行是一种决策，每列是这些样本的实际结果。</translation>
  </message>
  <message>
   <source>The counts are of the first repeat.</source>
   <translation>计数来自第一次重复。</translation>
  </message>
  <message>
   <source>Counts are scaled to the class shares in use.</source>
   <translation>计数已按实际使用中的类别比例换算。</translation>
  </message>
  <message>
   <source>Counts are weighted to make up for the outcomes that TriCover's own decisions hid.</source>
   <translation>计数已加权，以弥补被 TriCover 自身决策掩盖的结果。</translation>
  </message>
  <message>
   <source>Turns out “{name}”</source>
   <translation>实际为“{name}”</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>成本</translation>
  </message>
  <message>
   <source>Total cost</source>
   <translation>总成本</translation>
  </message>
  <message>
   <source>Lower is better.</source>
   <translation>越低越好。</translation>
  </message>
  <message>
   <source>costs {amount} per case</source>
   <translation>每样本成本为 {amount}</translation>
  </message>
  <message>
   <source>saves {saving} per case against {rival}</source>
   <translation>比{rival}每样本节省 {saving}</translation>
  </message>
  <message>
   <source>Gain per case</source>
   <translation>每样本收益</translation>
  </message>
  <message>
   <source>Gain</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>Total gain</source>
   <translation>总收益</translation>
  </message>
  <message>
   <source>Extra gain</source>
   <translation>额外收益</translation>
  </message>
  <message>
   <source>Higher is better.</source>
   <translation>越高越好。</translation>
  </message>
  <message>
   <source>gains {saving} more per case than {rival}</source>
   <translation>比{rival}每样本多获益 {saving}</translation>
  </message>
  <message>
   <source>Error reduction</source>
   <translation>误差降幅</translation>
  </message>
  <message>
   <source>is typically off by {amount}</source>
   <translation>典型误差为 {amount}</translation>
  </message>
  <message>
   <source>has a typical error {saving} lower than {rival}</source>
   <translation>典型误差比{rival}小 {saving}</translation>
  </message>
  <message>
   <source>gains {amount} per case</source>
   <translation>每样本收益 {amount}</translation>
  </message>
  <message>
   <source>95% low</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% high</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>{title} ({name})</source>
   <translation>{title}（{name}）</translation>
  </message>
  <message>
   <source>For comparison</source>
   <translation>供比较</translation>
  </message>
  <message>
   <source>To the farthest row of its class</source>
   <translation>到同类最远的行</translation>
  </message>
  <message>
   <source>Halfway to the other class</source>
   <translation>到同类与异类的中点</translation>
  </message>
  <message>
   <source>Up to the other class</source>
   <translation>到最近的异类行</translation>
  </message>
  <message>
   <source>always predicting the mean</source>
   <translation>一律预测均值</translation>
  </message>
  <message>
   <source>the best random choice within the capacities</source>
   <translation>限额范围内的最佳随机分配</translation>
  </message>
  <message>
   <source>choosing “{action}” wherever the outcome is known</source>
   <translation>在结果已知之处一律选择“{action}”</translation>
  </message>
  <message>
   <source>“{action}” changed the outcome: the {count:,} rows that got it did better than similar rows that did not. The model is trained on the other rows, and the saving counts only those.</source>
   <translation>“{action}”改变了结果：得到它的 {count:,} 行比未得到它的相似行表现更好。模型只从其他行学习，也只有那些行计入节省。</translation>
  </message>
  <message>
   <source>TriCover chose “{action}” for {rows}, which hid or changed the outcome. Similar earlier cases get more weight in the figures (inverse probability weighting), so a change among such cases would go unnoticed.</source>
   <translation>TriCover 对 {rows}选择了“{action}”，这掩盖或改变了结果。各项数字中，较早的相似样本获得更高的权重（逆概率加权），因此这类样本若发生变化将无法察觉。</translation>
  </message>
  <message>
   <source>Of the saving, {amount} per case comes from giving “{action}” to cases that did not get it before. That part assumes that the action works as well as your costs say.</source>
   <translation>节省额中每个样本有 {amount} 来自对原本未得到“{action}”的样本采取该行动。这部分假定该行动的效果与您设定的成本一致。</translation>
  </message>
  <message>
   <source>The outcome is unknown for {rows} that got “{action}”. Similar cases keep that action, and no saving is counted for them.</source>
   <translation>得到“{action}”的 {rows}结果未知。与之相似的样本沿用该行动，不计节省额。</translation>
  </message>
  <message>
   <source>The {count:,} rows that got “{action}” all have the same outcome, so it is treated as unknown. Similar cases keep that action, and no saving is counted for them.</source>
   <translation>得到“{action}”的 {count:,} 行结果全都相同，因此视为结果未知。与之相似的样本沿用该行动，不计节省额。</translation>
  </message>
  <message>
   <source>In {share:.0%} of the cases the outcome is hidden, but similar cases have a known outcome, so the model decides them. They are assumed to cost no more than they do today. That may be wrong if past decisions used information that is not in the table.</source>
   <translation>{share:.0%} 的样本结果被掩盖，但相似样本的结果已知，因此由模型决策。这里假定它们的成本不高于现状；如果过去的决策依据了表中没有的信息，该假定可能不成立。</translation>
  </message>
  <message>
   <source>The saving per case is averaged over all cases. The other figures, such as the cost, cover only the {share:.0%} of cases whose outcome is not hidden.</source>
   <translation>每个样本的节省额按全部样本平均。成本等其他数字只针对结果未被掩盖的那 {share:.0%} 的样本。</translation>
  </message>
  <message>
   <source>“{name}” is missing in many rows, and those rows differ from the rest, so the figures may not hold for cases like them. If past decisions are the reason, enter them as today's rule on the Costs page.</source>
   <translation>许多行缺少“{name}”，且这些行与其他行不同，因此这些数字对类似的样本未必成立。如果原因是过去的决策，请在“成本”页将其设为现行规则。</translation>
  </message>
  <message>
   <source>To avoid that risk, include the column “{name}” with new cases.</source>
   <translation>要避免这一风险，请在新样本中包含“{name}”列。</translation>
  </message>
  <message>
   <source>send the {share} of cases that the model picks to review, and let it decide the others</source>
   <translation>将模型选出的 {share} 的样本转人工复核，其余由模型判定</translation>
  </message>
  <message>
   <source>catches {caught:,} of the {total:,} cases that are “{name}”</source>
   <translation>能找出 {total:,} 个“{name}”样本中的 {caught:,} 个</translation>
  </message>
  <message>
   <source>In the test, the model missed {missed:,} of the “{rare}” cases, and picked {picked:,} of the {total:,} “{common}” cases needlessly.</source>
   <translation>检验中，模型漏掉了 {missed:,} 个“{rare}”样本，并误选了 {total:,} 个“{common}”样本中的 {picked:,} 个。</translation>
  </message>
  <message>
   <source>under 0.1%</source>
   <translation>不到 0.1%</translation>
  </message>
  <message>
   <source>over 99.9%</source>
   <translation>超过 99.9%</translation>
  </message>
  <message>
   <source>gets {share} of the model's own decisions right</source>
   <translation>模型自行作出的决策有 {share} 正确</translation>
  </message>
  <message>
   <source>choose “{action}” for the {share} of cases most likely to be “{name}”</source>
   <translation>对最可能是“{name}”的 {share} 的样本选择“{action}”</translation>
  </message>
  <message>
   <source>choose “{action}” for the {share} of cases that the model picks</source>
   <translation>对模型选出的 {share} 的样本选择“{action}”</translation>
  </message>
  <message>
   <source>“{action}” for another {share}</source>
   <translation>对另外 {share} 选择“{action}”</translation>
  </message>
  <message>
   <source>{first}, and {second}</source>
   <translation>{first}，且{second}</translation>
  </message>
  <message>
   <source>use the model to predict “{target}”</source>
   <translation>使用模型预测“{target}”</translation>
  </message>
  <message>
   <source>send {share} of the cases to review</source>
   <translation>将 {share} 的样本转人工复核</translation>
  </message>
  <message>
   <source>let the model decide each case</source>
   <translation>让模型判定每个样本</translation>
  </message>
  <message>
   <source>gets {share} of the cases right</source>
   <translation>能正确判定 {share} 的样本</translation>
  </message>
  <message>
   <source>catches {share} of the cases known to be “{name}”</source>
   <translation>能找出已知为“{name}”的样本中的 {share}</translation>
  </message>
  <message>
   <source>It sent {count:,} of the “{name}” cases to review.</source>
   <translation>它将 {count:,} 个“{name}”样本转人工复核。</translation>
  </message>
  <message>
   <source>send another {share} to review</source>
   <translation>将另外 {share} 转人工复核</translation>
  </message>
  <message>
   <source>at least {low} and below {high}</source>
   <translation>不低于 {low} 且低于 {high}</translation>
  </message>
  <message>
   <source>A total of 0 means even odds of “{name}” among cases like the training rows, and every {points} points double those odds.</source>
   <translation>在与训练行相似的样本中，总分为 0 表示“{name}”的几率为一比一；每增加 {points} 分，该几率翻倍。</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>分值</translation>
  </message>
  <message>
   <source>Points table</source>
   <translation>分值表</translation>
  </message>
  <message>
   <source>{attribute} is {band}</source>
   <translation>{attribute}为{band}</translation>
  </message>
  <message>
   <source>Combination</source>
   <translation>组合</translation>
  </message>
  <message>
   <source>any value</source>
   <translation>任意值</translation>
  </message>
  <message>
   <source>at least {low}</source>
   <translation>不低于 {low}</translation>
  </message>
  <message>
   <source>Start with the base points. For each predictor, add the points of the band that the case falls in.</source>
   <translation>从基础分开始，对每个预测变量加上样本所属分段的分值。</translation>
  </message>
  <message>
   <source>The prediction is {offset} plus {value} for each point.</source>
   <translation>预测值为 {offset}，每得一分再加 {value}。</translation>
  </message>
  <message>
   <source>Each class has its own total. A class that leads another by {points} points is twice as likely.</source>
   <translation>每个类别各有总分。一个类别比另一个高 {points} 分，其概率就是后者的两倍。</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Points for “{name}”</source>
   <translation>“{name}”的分值</translation>
  </message>
  <message>
   <source>Band</source>
   <translation>分段</translation>
  </message>
  <message>
   <source>Share of training rows</source>
   <translation>训练行占比</translation>
  </message>
  <message>
   <source>Base points</source>
   <translation>基础分</translation>
  </message>
  <message>
   <source>Every case</source>
   <translation>所有样本</translation>
  </message>
  <message>
   <source>blank</source>
   <translation>缺失</translation>
  </message>
  <message>
   <source>any other level</source>
   <translation>其他任何取值</translation>
  </message>
  <message>
   <source>Also add the points of every combination that the case meets.</source>
   <translation>再加上样本满足的每个组合的分值。</translation>
  </message>
  <message>
   <source>A prediction below {limit} is raised to {limit}.</source>
   <translation>低于 {limit} 的预测值按该值计。</translation>
  </message>
  <message>
   <source>A prediction above {limit} is lowered to {limit}.</source>
   <translation>高于 {limit} 的预测值按该值计。</translation>
  </message>
  <message>
   <source>The costs differ from case to case, so there is no single cut-off. The SQL query calculates them for each case.</source>
   <translation>成本因样本而异，因此没有统一的阈值。SQL 查询会为每个样本计算成本。</translation>
  </message>
  <message>
   <source>Overrides take priority over the points.</source>
   <translation>强制规则优先于分值。</translation>
  </message>
  <message>
   <source>If past decisions hid the outcomes of similar cases, a case gets the same decision as they did.</source>
   <translation>如果过去的决策掩盖了相似样本的结果，该样本沿用它们的决策。</translation>
  </message>
  <message>
   <source>Choose “{action}” if the total is {range}.</source>
   <translation>总分{range}时，选择“{action}”。</translation>
  </message>
  <message>
   <source>The decision is the action with the least expected loss under those probabilities.</source>
   <translation>决策是在这些概率下期望损失最小的行动。</translation>
  </message>
  <message>
   <source>“{name}” is treated as a quantity, and split into bands. You can set the bands, or make it a category if its numbers are codes.</source>
   <translation>“{name}”被视为数量并分段。您可以自行设置分段；如果其中的数字是代码，请将其设为分类型。</translation>
  </message>
  <message>
   <source>“{name}” is treated as codes, so each value is a group. If it is a quantity, set its bands.</source>
   <translation>“{name}”被视为代码，每个值是一组。如果它是数量，请设置它的分段。</translation>
  </message>
  <message>
   <source>The ratio is the rate at which a group gets an action, divided by the highest rate of any group that is large enough to judge.</source>
   <translation>比值是某组获得某行动的比例，除以各组（过小的组除外）中的最高比例。</translation>
  </message>
  <message>
   <source>Adverse impact by “{name}”</source>
   <translation>按“{name}”分组的不利影响</translation>
  </message>
  <message>
   <source>Below four fifths</source>
   <translation>低于五分之四</translation>
  </message>
  <message>
   <source>Passed</source>
   <translation>通过</translation>
  </message>
  <message>
   <source>Inconclusive</source>
   <translation>无法判断</translation>
  </message>
  <message>
   <source>To apply the four-fifths test, choose the favourable action, such as approval, on the Costs page.</source>
   <translation>要进行五分之四检验，请在“成本”页选择有利行动，例如批准。</translation>
  </message>
  <message>
   <source>The rate of “{action}” is less than four fifths of the highest group's rate for {names}.</source>
   <translation>{names}得到“{action}”的比例低于最高组的五分之四。</translation>
  </message>
  <message>
   <source>The model does not use “{name}”.</source>
   <translation>模型从不使用“{name}”。</translation>
  </message>
  <message>
   <source>Adverse impact: by “{name}”, the share of “{action}” fails the four-fifths test for {names}. See the results by group.</source>
   <translation>不利影响：按“{name}”分组，{names}得到“{action}”的比例未通过五分之四检验。请见分组结果。</translation>
  </message>
  <message>
   <source>If the group with the highest rate is small, the test can be inconclusive even for a large group.</source>
   <translation>若比例最高的组很小，即使是很大的组也无法判定。</translation>
  </message>
  <message>
   <source>This table also counts the rows whose outcome is hidden, which keep their past action.</source>
   <translation>本表也计入结果被掩盖的行，它们保持过去的行动。</translation>
  </message>
  <message>
   <source>All cases are in one group, so there is nothing to compare.</source>
   <translation>所有样本都在同一组，无从比较。</translation>
  </message>
  <message>
   <source>No case gets “{action}”, so there is nothing to compare.</source>
   <translation>没有样本获得“{action}”，无从比较。</translation>
  </message>
  <message>
   <source>For {names}, there are too few cases to tell whether “{action}” meets the four-fifths test.</source>
   <translation>{names}的样本太少，无法判断“{action}”是否通过五分之四检验。</translation>
  </message>
  <message>
   <source>No group gets “{action}” at less than four fifths of the highest group's rate.</source>
   <translation>没有哪一组得到“{action}”的比例低于最高组的五分之四。</translation>
  </message>
  <message>
   <source>These predictors may act as proxies for it: {names}.</source>
   <translation>以下预测变量可能是它的代理变量：{names}。</translation>
  </message>
  <message>
   <source>Together, the model's predictors can distinguish the group “{group}” from the others, with an AUC of {auc:.2f} on held-out rows (0.5 is no better than guessing). That comes mostly from {names}.</source>
   <translation>它所用的预测变量合起来能把“{group}”组与其他组区分开，在留出的行上 AUC 为 {auc:.2f}（0.5 相当于随机猜测）。这主要来自{names}。</translation>
  </message>
  <message>
   <source>“{name}” (association {strength:.2f}, reliance {reliance:.0%})</source>
   <translation>“{name}”（关联度 {strength:.2f}，依赖度 {reliance:.0%}）</translation>
  </message>
  <message>
   <source>Ratio of “{action}”</source>
   <translation>“{action}”的比值</translation>
  </message>
  <message>
   <source>No proxy for it was found among the model's predictors, alone or together.</source>
   <translation>在模型所用的预测变量中，无论单独还是合起来，都未发现它的替代变量。</translation>
  </message>
  <message>
   <source>The AUC is {area:.3f}, where 0.5 is guessing and 1 a perfect ranking.</source>
   <translation>AUC 为 {area:.3f}；0.5 相当于猜测，1 为完美排序。</translation>
  </message>
  <message>
   <source>Precision and recall</source>
   <translation>精确率与召回率</translation>
  </message>
  <message>
   <source>“{name}” in this tenth</source>
   <translation>该十分位中的“{name}”</translation>
  </message>
  <message>
   <source>Reviews</source>
   <translation>复核</translation>
  </message>
  <message>
   <source>On {count:,} cases with outcomes, {rival} really {outcome}.</source>
   <translation>在有结果的 {count:,} 个样本上，{rival}实际{outcome}。</translation>
  </message>
  <message>
   <source>{name} against it, on the same cases: {saving} per case (95% interval: {low} to {high}), or {total} in all.</source>
   <translation>在相同样本上，相对于它的{name}：每样本 {saving}（95% 区间：{low} 至 {high}），合计 {total}。</translation>
  </message>
  <message>
   <source>Reviewers took a wrong action in {errors:,} of {count:,} reviews with outcomes, which is {rate:.1%} (95% interval: {low:.1%} to {high:.1%}).</source>
   <translation>在 {count:,} 次有实际结果的复核中，复核人有 {errors:,} 次采取了错误的行动，占 {rate:.1%}（95% 区间：{low:.1%} 至 {high:.1%}）。</translation>
  </message>
  <message>
   <source>Today's rule cannot be judged, since this file has no action in “{name}”.</source>
   <translation>此文件的“{name}”中没有任何行动，因此无法评价现行规则。</translation>
  </message>
  <message>
   <source>Today's rule cannot be judged, since this file lacks a column that the rule reads.</source>
   <translation>此文件缺少现行规则要读取的列，因此无法评价该规则。</translation>
  </message>
  <message>
   <source>This leaves out the cases ({count:,}) in which today's rule takes another action, but whose outcome is unknown.</source>
   <translation>这不包含现行规则会采取其他行动、但实际结果未知的样本（{count:,} 个）。</translation>
  </message>
  <message>
   <source>This file was decided on the assumption that {rate} of the reviews are wrong.</source>
   <translation>判定此文件时，假设 {rate} 的复核是错误的。</translation>
  </message>
  <message>
   <source>Reviewed cases ({count:,}) count with the action that the reviewer chose.</source>
   <translation>已复核的样本（{count:,} 个）按复核人选择的行动计算。</translation>
  </message>
  <message>
   <source>Judged by its own decisions, with each review at its assumed cost, the model {outcome}.</source>
   <translation>按模型自己的决策计算，且每次复核按假设的成本计，模型{outcome}。</translation>
  </message>
  <message>
   <source>Since some outcomes are unknown, the model is tested only on cases without a review.</source>
   <translation>由于部分结果未知，只用未经复核的样本检验模型。</translation>
  </message>
  <message>
   <source>Cases that have an outcome but still wait for their review ({count:,}) count at the assumed cost of a review.</source>
   <translation>已有实际结果但仍在等待复核的样本（{count:,} 个）按假设的复核成本计算。</translation>
  </message>
  <message>
   <source>Reviews that ended in {actions} seldom have an outcome, so their errors go unseen. Do not use this rate as the reviewer error.</source>
   <translation>结论为{actions}的复核很少有实际结果，因此其中的错误看不到。请勿将此比率用作复核错误率。</translation>
  </message>
  <message>
   <source>The model had not sent {count:,} of them to review.</source>
   <translation>其中 {count:,} 个并非由模型转人工复核。</translation>
  </message>
  <message>
   <source>Regions</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>boundary</source>
   <translation>边界域</translation>
  </message>
  <message>
   <source>covers of {name}</source>
   <translation>{name} 的覆盖</translation>
  </message>
  <message>
   <source>of the true values. The prediction interval is typically {width} wide.</source>
   <translation>的真实值落在其中。预测区间的典型宽度为 {width}。</translation>
  </message>
  <message>
   <source>The mean size of the errors (MAE). Large errors weigh less in it than in the typical error (RMSE).</source>
   <translation>误差大小的平均值（MAE）。与典型误差（RMSE）相比，较大的误差在其中的权重较低。</translation>
  </message>
  <message>
   <source>Inside the 90% interval</source>
   <translation>落在 90% 区间内</translation>
  </message>
  <message>
   <source>Mean absolute error</source>
   <translation>平均绝对误差</translation>
  </message>
  <message>
   <source>Predicted against true</source>
   <translation>预测值与真实值对比</translation>
  </message>
  <message>
   <source>Variation explained (R²)</source>
   <translation>已解释的变异（R²）</translation>
  </message>
  <message>
   <source>1 is perfect; 0 is no better than the mean.</source>
   <translation>1 表示完美；0 表示不比均值更好。</translation>
  </message>
  <message>
   <source>Outside the 90% interval</source>
   <translation>在 90% 区间之外</translation>
  </message>
  <message>
   <source>Errors over time</source>
   <translation>误差随时间的变化</translation>
  </message>
  <message>
   <source>True value</source>
   <translation>真实值</translation>
  </message>
  <message>
   <source>90% low</source>
   <translation>90% 下限</translation>
  </message>
  <message>
   <source>90% high</source>
   <translation>90% 上限</translation>
  </message>
  <message>
   <source>Each bar is a column's share of the influence on the predictions.</source>
   <translation>每个条形是一列对预测的影响所占的比例。</translation>
  </message>
  <message>
   <source>The model does not use every column.</source>
   <translation>模型没有用到所有的列。</translation>
  </message>
  <message>
   <source>What the model relies on</source>
   <translation>模型依赖的列</translation>
  </message>
  <message>
   <source>You gave a weight of 0 to {names}.</source>
   <translation>您把{names}的权重设成了 0。</translation>
  </message>
  <message>
   <source>{name} shows no relation to the target.</source>
   <translation>{name}与目标看不出关系。</translation>
  </message>
  <message>
   <source>{name} is related to the target, but adds nothing beyond the other columns.</source>
   <translation>{name}与目标有关，但在其他列之外没有提供更多信息。</translation>
  </message>
  <message>
   <source>The other {count:,} columns that the model relies on have {share} together.</source>
   <translation>模型依赖的其余 {count:,} 列合计占 {share}。</translation>
  </message>
  <message>
   <source>The model uses no column, so every case gets the same prediction.</source>
   <translation>模型没有使用任何列，因此每个样本的预测都相同。</translation>
  </message>
  <message>
   <source>{names} show no relation to the target.</source>
   <translation>{names}与目标看不出关系。</translation>
  </message>
  <message>
   <source>{names} are related to the target, but add nothing beyond the other columns.</source>
   <translation>{names}与目标有关，但在其他列之外没有提供更多信息。</translation>
  </message>
  <message>
   <source>Without review, the model {advantage} (95% interval: {low} to {high}).</source>
   <translation>若不复核，模型{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Without review it is {saving}.</source>
   <translation>若不复核，则为 {saving}。</translation>
  </message>
  <message>
   <source>Review stops paying if they get more than {rate:.1%} of their cases wrong.</source>
   <translation>如果他们的错误率超过 {rate:.1%}，复核就不再划算。</translation>
  </message>
  <message>
   <source>Reviewers make no mistakes on the {share:.1%} of cases that they get.</source>
   <translation>复核人对所接手的 {share:.1%} 的样本不会出错。</translation>
  </message>
  <message>
   <source>Reviewers get {share:.1%} of the cases, and take a wrong action in {error:.3g}% of those.</source>
   <translation>{share:.1%} 的样本交由复核人，其中 {error:.3g}% 会被采取错误行动。</translation>
  </message>
  <message>
   <source>On the tested cases, review does not pay even if they make no mistakes.</source>
   <translation>在所测样本上，即使他们不出错，复核也不划算。</translation>
  </message>
  <message>
   <source>Review pays however many mistakes they make.</source>
   <translation>无论他们出多少错，复核都划算。</translation>
  </message>
  <message>
   <source>Without review, the capacities would leave some cases without an action.</source>
   <translation>若不复核，限额会使部分样本没有可用的行动。</translation>
  </message>
  <message>
   <source>These runs split the rows in different ways, so their figures cannot show whether the change helped. Trust the split that best matches your future cases.</source>
   <translation>这两次运行划分各行的方式不同，因此其数值无法说明更改是否有益。请以最符合未来样本的划分方式为准。</translation>
  </message>
  <message>
   <source>For the recommended method there is no clear difference: the {figure} is better by {saving} (95% interval: {low} to {high}).</source>
   <translation>推荐方法没有明显差异：{figure}改善了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>运行记录</translation>
  </message>
  <message>
   <source>tested in another way</source>
   <translation>测试方式不同</translation>
  </message>
  <message>
   <source>The earlier run used {names}, which nearly gave the target away. The figures may be worse now, but they are the ones to expect.</source>
   <translation>较早的运行使用了几乎泄露目标的{names}。现在的数值可能更差，但这才是应当预期的结果。</translation>
  </message>
  <message>
   <source>The change made things worse: the {figure} is worse by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改使结果变差：{figure}变差了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The change helped: the {figure} is better by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改有益：{figure}改善了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>{figure} in run {number}</source>
   <translation>第 {number} 次运行的{figure}</translation>
  </message>
  <message>
   <source>not comparable</source>
   <translation>不可比较</translation>
  </message>
  <message>
   <source>no clear difference</source>
   <translation>无显著差异</translation>
  </message>
  <message>
   <source>clearly better</source>
   <translation>显著更好</translation>
  </message>
  <message>
   <source>clearly worse</source>
   <translation>显著更差</translation>
  </message>
  <message>
   <source>The first run.</source>
   <translation>首次运行。</translation>
  </message>
  <message>
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <source>Against the run before</source>
   <translation>与上次运行相比</translation>
  </message>
  <message>
   <source>What changed</source>
   <translation>更改内容</translation>
  </message>
  <message>
   <source>Run {later} against run {earlier}</source>
   <translation>第 {later} 次与第 {earlier} 次运行对比</translation>
  </message>
  <message>
   <source>The recommendation went from {old} to {new}.</source>
   <translation>推荐方法由 {old} 变为 {new}。</translation>
  </message>
  <message>
   <source>It clearly helped {methods}.</source>
   <translation>它使 {methods} 显著改善。</translation>
  </message>
  <message>
   <source>It clearly harmed {methods}.</source>
   <translation>它使 {methods} 显著变差。</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>The data file changed.</source>
   <translation>数据文件已更改。</translation>
  </message>
  <message>
   <source>Nothing changed.</source>
   <translation>没有更改。</translation>
  </message>
  <message>
   <source>These runs differ in their data, target or costs, so they cannot be compared.</source>
   <translation>这两次运行的数据、目标或成本不同，因此无法比较。</translation>
  </message>
  <message>
   <source>The full model {advantage} (95% interval: {low} to {high}).</source>
   <translation>完整模型{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The scorecard {advantage} (95% interval: {low} to {high}).</source>
   <translation>评分卡{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>the scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>the full model</source>
   <translation>完整模型</translation>
  </message>
  <message>
   <source>That difference may be due to chance.</source>
   <translation>这一差异可能出于偶然。</translation>
  </message>
  <message>
   <source>The points table has a column for each class, so it is too wide to show. Export the scorecard.</source>
   <translation>分值表中每个类别各占一列，太宽而无法显示。请导出评分卡。</translation>
  </message>
  <message>
   <source>These tables count the tested cases. The ranges in brackets are 95% intervals.</source>
   <translation>这些表格统计的是测试样本。括号中的范围是 95% 区间。</translation>
  </message>
  <message>
   <source>No column is protected, so no group was checked for adverse impact.</source>
   <translation>没有受保护的列，因此未对任何群体检查不利影响。</translation>
  </message>
  <message>
   <source>All figures are per case. The last column shows what happens if the changed amount is the true one, but you go on deciding with the amount that you entered.</source>
   <translation>所有数字均为每样本的值。最后一列表示：变动后的数额才是真实的，但样本仍按给定的数额决策时的结果。</translation>
  </message>
  <message>
   <source>Its advantage per case ranges from {low} ({worst}) to {high} ({best}).</source>
   <translation>其每样本的优势从 {low}（{worst}）到 {high}（{best}）不等。</translation>
  </message>
  <message>
   <source>{cost}: doubled</source>
   <translation>{cost}：加倍</translation>
  </message>
  <message>
   <source>{saving} if the rule is not changed</source>
   <translation>规则不变时的{saving}</translation>
  </message>
  <message>
   <source>Sensitivity to the gains</source>
   <translation>对收益的敏感性</translation>
  </message>
  <message>
   <source>Sensitivity to the costs</source>
   <translation>对成本的敏感性</translation>
  </message>
  <message>
   <source>Scenario</source>
   <translation>情景</translation>
  </message>
  <message>
   <source>Each amount that you entered is halved and then doubled, one at a time, and {method} decides the tested cases again.</source>
   <translation>依次将每个给定的数额减半和加倍，并由{method}对测试样本重新决策。</translation>
  </message>
  <message>
   <source>It is clearly better in every scenario.</source>
   <translation>它在每个情景中都明显更好。</translation>
  </message>
  <message>
   <source>In any scenario, at most {share:.1%} of the cases get a different action.</source>
   <translation>至多 {share:.1%} 的样本会改变行动。</translation>
  </message>
  <message>
   <source>As entered</source>
   <translation>按给定数额</translation>
  </message>
  <message>
   <source>{cost}: halved</source>
   <translation>{cost}：减半</translation>
  </message>
  <message>
   <source>There are too many amounts to vary one at a time, so they are varied in groups.</source>
   <translation>数额太多，无法逐一变动，因此按组变动。</translation>
  </message>
  <message>
   <source>This method is not recommended, but it is the best of the models.</source>
   <translation>此方法未获推荐，但它是各模型中最好的。</translation>
  </message>
  <message>
   <source>The method is compared with the best single action in each scenario.</source>
   <translation>在每个情景中，该方法都与最佳的单一行动比较。</translation>
  </message>
  <message>
   <source>The method is compared with {rival}.</source>
   <translation>该方法与{rival}比较。</translation>
  </message>
  <message>
   <source>It is not clearly better in any scenario.</source>
   <translation>它在任何情景中都没有明显更好。</translation>
  </message>
  <message>
   <source>It is clearly better in {count} of the {total} scenarios.</source>
   <translation>它在 {total} 个情景中的 {count} 个里明显更好。</translation>
  </message>
  <message>
   <source>The last column can show the larger saving, by chance or because the probabilities are not perfectly calibrated.</source>
   <translation>由于偶然因素或概率未完全校准，最后一列的节省额有时反而更高。</translation>
  </message>
  <message>
   <source>These tables use a random sample of {count:,} of the {total:,} tested cases, so their first rows differ somewhat from the recommendation's figures.</source>
   <translation>这些表格使用从 {total:,} 个测试样本中随机抽取的 {count:,} 个，因此其第一行与建议中的数字略有不同。</translation>
  </message>
  <message>
   <source>K is kept at the value that the study chose. A new study with the changed amount might choose a different K.</source>
   <translation>K 保持为本研究所选的值。用变动后的数额重新研究可能会选出别的值。</translation>
  </message>
  <message>
   <source>Cases with a different action</source>
   <translation>改变行动的样本</translation>
  </message>
  <message>
   <source>Share with the amounts as entered</source>
   <translation>按给定数额时的比例</translation>
  </message>
  <message>
   <source>Share in this scenario</source>
   <translation>该情景中的比例</translation>
  </message>
  <message>
   <source>This covers the {share:.0%} of cases whose outcome is not hidden.</source>
   <translation>这只针对结果未被掩盖的那 {share:.0%} 的样本。</translation>
  </message>
  <message>
   <source>That is {amount} on each of the {cases:,} cases tested ({total} in all), and nothing on the {share:.0%} of cases whose outcome is hidden.</source>
   <translation>即在已测试的 {cases:,} 个样本上每个为 {amount}（共 {total}），而结果被掩盖的那 {share:.0%} 的样本不计节省。</translation>
  </message>
  <message>
   <source>“{saving}” is measured against {rival}. It is called clear if its whole 95% interval lies above 0.</source>
   <translation>“{saving}”是相对于{rival}而言的，其 95% 区间整体高于 0 时才算明显。</translation>
  </message>
  <message>
   <source>The estimate is {saving} (95% interval: {low} to {high}).</source>
   <translation>估计值为 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The methods were tested on {cases:,} cases by cross-validation in {folds} folds, so each case was decided by a model that had not seen it.</source>
   <translation>各方法通过 {folds} 折交叉验证在 {cases:,} 个样本上检验，因此每个样本都由未见过它的模型判定。</translation>
  </message>
  <message>
   <source>The standard deviation of the folds' results.</source>
   <translation>各折结果的标准差。</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>未使用的内容</translation>
  </message>
  <message>
   <source>Not clear</source>
   <translation>无显著差异</translation>
  </message>
  <message>
   <source>None found</source>
   <translation>未发现</translation>
  </message>
  <message>
   <source>The 95% interval is {low} to {high}.</source>
   <translation>95% 区间为 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>Amounts and intervals use all {count} repeats. The other figures use the first.</source>
   <translation>金额和区间使用全部 {count} 次重复，其他数值使用第一次。</translation>
  </message>
  <message>
   <source>per case, or {total} over the {cases:,} cases tested. The 95% interval is {low} to {high} per case.</source>
   <translation>每个样本；在测试的 {cases:,} 个样本上合计 {total}。每个样本的 95% 区间为 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>The model was offered every row and every column.</source>
   <translation>所有的行和列都提供给了模型。</translation>
  </message>
  <message>
   <source>per case, with a 95% interval of {low} to {high}.</source>
   <translation>每个样本，95% 区间为 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>Decisions that differ from today's rule</source>
   <translation>与现行规则不同的决策</translation>
  </message>
  <message>
   <source>{method} decides {share:.1%} of the cases differently. In total, the difference is {amount}.</source>
   <translation>{method}对 {share:.1%} 的样本作出了不同的决策，合计相差 {amount}。</translation>
  </message>
  <message>
   <source>Instead</source>
   <translation>改为</translation>
  </message>
  <message>
   <source>Per case</source>
   <translation>每样本</translation>
  </message>
  <message>
   <source>The most predictive words in “{name}”</source>
   <translation>“{name}”中最有预测力的词</translation>
  </message>
  <message>
   <source>Each bar is the share of the texts of one outcome in which this word pointed to it most strongly.</source>
   <translation>每个条形表示：在某一结果的文本中，该词最强烈地指向这一结果的文本所占的比例。</translation>
  </message>
  <message>
   <source>Share of texts</source>
   <translation>文本占比</translation>
  </message>
  <message>
   <source>Lower</source>
   <translation>较低</translation>
  </message>
  <message>
   <source>Higher</source>
   <translation>较高</translation>
  </message>
  <message>
   <source>Word</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>There is no clear reason to switch yet: on {cases:,} new cases that neither model learned from, the updated model does not differ significantly from the previous one (its saving is {saving}; 95% interval: {low} to {high}).</source>
   <translation>目前没有明确的理由切换：在两个模型都未学习过的 {cases:,} 个新样本上，更新后的模型与之前的模型没有显著差异（节省 {saving}；95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The previous and the updated model</source>
   <translation>上一个模型与更新后的模型</translation>
  </message>
  <message>
   <source>Switch to the updated model: on {cases:,} new cases that neither model learned from, it {advantage} (95% interval: {low} to {high}).</source>
   <translation>请切换到更新后的模型：在两个模型都未学习过的 {cases:,} 个新样本上，它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Keep the previous model: on {cases:,} new cases that neither model learned from, the updated one does worse (its saving is {saving}; 95% interval: {low} to {high}).</source>
   <translation>请保留上一个模型：在两个模型都未学习过的 {cases:,} 个新样本上，更新后的模型表现更差（节省 {saving}；95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The comparison with the previous model, {id}, rests on the new cases that have an outcome. It holds if the coming cases are like them.</source>
   <translation>与上一个模型 {id} 的比较依据的是有结果的新样本。只有今后的样本与它们相似，结论才成立。</translation>
  </message>
  <message>
   <source>Previous model: {id}</source>
   <translation>上一个模型：{id}</translation>
  </message>
  <message>
   <source>Updated model: {method}</source>
   <translation>更新后的模型：{method}</translation>
  </message>
  <message>
   <source>Both decided the same {cases:,} new cases.</source>
   <translation>两个模型对同样的 {cases:,} 个新样本作了决策。</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>They take different actions in {share:.1%} of them.</source>
   <translation>其中 {share:.1%} 的样本采取的行动不同。</translation>
  </message>
  <message>
   <source>the previous model</source>
   <translation>上一个模型</translation>
  </message>
  <message>
   <source>No unit was given, so the amounts are on the same scale as the costs that were entered.</source>
   <translation>未给出单位，因此金额与所输入的成本采用相同的尺度。</translation>
  </message>
  <message>
   <source>Keep today's rule, since no model clearly beats it.</source>
   <translation>请沿用现行规则，因为没有模型明显优于它。</translation>
  </message>
  <message>
   <source>The model may beat {rival}, but not clearly: it {outcome}, which is {saving} better (95% interval: {low} to {high}).</source>
   <translation>模型可能优于{rival}，但不明显：它{outcome}，改善 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>costs {share} less than {rival}</source>
   <translation>成本比{rival}低 {share}</translation>
  </message>
  <message>
   <source>({measure}: {amount}; {saving_name}: {saving}, with a 95% interval of {low} to {high})</source>
   <translation>（{measure}：{amount}；{saving_name}：{saving}，95% 区间为 {low} 至 {high}）</translation>
  </message>
  <message>
   <source>{outcome} where the outcome is known</source>
   <translation>{outcome}（仅限结果已知的样本）</translation>
  </message>
  <message>
   <source>Errors are in the same unit as “{target}”.</source>
   <translation>误差的单位与“{target}”相同。</translation>
  </message>
  <message>
   <source>No costs were given, so every mistake counts as 1. With real costs, the answer may be different.</source>
   <translation>未给出成本，因此每个错误都按 1 计。使用真实成本时，结论可能不同。</translation>
  </message>
  <message>
   <source>Over all rows, the updated model {outcome}.</source>
   <translation>在全部行上，更新后的模型{outcome}。</translation>
  </message>
  <message>
   <source>{advice}. That {benefit}{figures}.</source>
   <translation>{advice}。这样{benefit}{figures}。</translation>
  </message>
  <message>
   <source>Only the baseline was run. Add a method to compare with it.</source>
   <translation>只运行了基线。请添加方法与之比较。</translation>
  </message>
  <message>
   <source>There are too few groups to tell whether a model beats {rival}. On these groups, the best choice {outcome}.</source>
   <translation>分组太少，无法判断模型是否优于{rival}。在这些分组上，最佳选择{outcome}。</translation>
  </message>
  <message>
   <source>No method that keeps the declared directions clearly beats {rival}, but others do. Check the directions.</source>
   <translation>在能保持所声明方向的方法中，没有一个明显优于{rival}，但其他方法可以。请检查方向。</translation>
  </message>
  <message>
   <source>No model clearly beats {rival}, so do that. It {outcome}.</source>
   <translation>没有模型明显优于{rival}，因此请照此执行。它{outcome}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity, so it is no fair comparison. Within the capacities, no model clearly beats {rival}, which {outcome}.</source>
   <translation>现行规则超出了限额，因此比较并不公平。在限额内，没有模型明显优于{rival}（{outcome}）。</translation>
  </message>
  <message>
   <source>If you use it, {advice}.</source>
   <translation>如果使用它，请{advice}。</translation>
  </message>
  <message>
   <source>has {share} less error than {rival}</source>
   <translation>误差比{rival}小 {share}</translation>
  </message>
  <message>
   <source>makes {share} fewer mistakes than {rival}</source>
   <translation>错误比{rival}少 {share}</translation>
  </message>
  <message>
   <source>{saving} over all cases</source>
   <translation>按全部样本计的{saving}</translation>
  </message>
  <message>
   <source>But {names} nearly give the target away, so this may be too good to be true.</source>
   <translation>但{names}几乎泄露了目标，因此这一结果可能好得不真实。</translation>
  </message>
  <message>
   <source>{advice}, which {benefit}{figures}.</source>
   <translation>{advice}，这样{benefit}{figures}。</translation>
  </message>
  <message>
   <source>{advice}. It {benefit}{figures}.</source>
   <translation>{advice}。它{benefit}{figures}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity, so it is no fair comparison.</source>
   <translation>现行规则超出了限额，因此比较并不公平。</translation>
  </message>
  <message>
   <source>Within the capacities, {advice}, which {outcome}.</source>
   <translation>在限额内请{advice}，这样{outcome}。</translation>
  </message>
  <message>
   <source>{advice}. That {outcome}, but it does not clearly beat {rival}.</source>
   <translation>{advice}。这样{outcome}，但并未明显优于{rival}。</translation>
  </message>
  <message>
   <source>Stay with {rival}, since no model beats it. The best model {outcome}.</source>
   <translation>请继续采用{rival}，因为没有模型优于它。最好的模型{outcome}。</translation>
  </message>
  <message>
   <source>But “{name}” nearly gives the target away, so this may be too good to be true.</source>
   <translation>但“{name}”几乎泄露了目标，因此这一结果可能好得不真实。</translation>
  </message>
  <message>
   <source>This decision cannot be explained. An earlier version of TriCover made it, and did not save its model. Run the study again to get decisions with reasons.</source>
   <translation>无法解释此决策。它由较早版本的 TriCover 做出，而该版本没有保存模型。请重新运行研究，以得到带理由的决策。</translation>
  </message>
  <message>
   <source>New row {row:,}, decided by model {id}</source>
   <translation>新的第 {row:,} 行，由模型 {id} 决策</translation>
  </message>
  <message>
   <source>Your own case</source>
   <translation>自定样本</translation>
  </message>
  <message>
   <source>{case}, with your changes</source>
   <translation>{case}（已修改）</translation>
  </message>
  <message>
   <source>“{likely}” is more likely, but the chance of “{name}” is above {cut_off}, this case's cut-off between the two actions. That is because “{other}” loses {miss} if the outcome is “{name}”, while “{action}” loses only {needless} if it is not.</source>
   <translation>“{likely}”更有可能，但“{name}”的概率高于 {cut_off}，即该样本在这两种行动之间的阈值。这是因为：若结果为“{name}”，“{other}”会损失 {miss}；若不是，“{action}”只损失 {needless}。</translation>
  </message>
  <message>
   <source>The next best action, “{action}”, is expected to cost {amount}.</source>
   <translation>次优行动“{action}”的期望损失为 {amount}。</translation>
  </message>
  <message>
   <source>This case would get “{action}”, but that action's capacity goes to other cases.</source>
   <translation>此样本本应得到“{action}”，但该行动的限额给了其他样本。</translation>
  </message>
  <message>
   <source>This method predicts a class without a chance, so the case gets the best action for that class.</source>
   <translation>此方法只预测类别而不给出概率，因此样本得到该类别的最佳行动。</translation>
  </message>
  <message>
   <source>“{likely}” is the likeliest outcome, but “{action}” does better on average over all the outcomes.</source>
   <translation>“{likely}”是最可能的结果，但综合所有可能的结果，“{action}”平均更划算。</translation>
  </message>
  <message>
   <source>“{action}” is expected to do just as well, so this is a tie.</source>
   <translation>“{action}”的期望结果同样好，两者持平。</translation>
  </message>
  <message>
   <source>The next best action, “{action}”, is expected to gain {amount}.</source>
   <translation>次优行动“{action}”的期望收益为 {amount}。</translation>
  </message>
  <message>
   <source>This case would get “{action}”, but that action has a capacity, and the case does not pass the study's threshold for it.</source>
   <translation>此样本本应得到“{action}”，但该行动有限额，而此样本未达到研究中的阈值。</translation>
  </message>
  <message>
   <source>An override asks for “{action}” ({test}), but its capacity is used up.</source>
   <translation>强制规则要求“{action}”（{test}），但其限额已用完。</translation>
  </message>
  <message>
   <source>This case is unlike every past case, so the estimate is unreliable.</source>
   <translation>此样本与以往所有样本都不相似，因此估计不可靠。</translation>
  </message>
  <message>
   <source>The action is read from the column “{name}”.</source>
   <translation>该行动读取自“{name}”列。</translation>
  </message>
  <message>
   <source>An override decided this case, whatever the model says: {test}.</source>
   <translation>此样本由强制规则决定，与模型的判断无关：{test}。</translation>
  </message>
  <message>
   <source>Similar cases got “{action}” in the past, so their outcomes are unknown. This case gets the same action, whatever the model estimates.</source>
   <translation>相似样本过去得到了“{action}”，因此它们的实际结果未知。无论模型如何估计，此样本都得到同样的行动。</translation>
  </message>
  <message>
   <source>This case is unlike every past case, so a person should review it.</source>
   <translation>此样本与以往所有样本都不相似，因此应由人工复核。</translation>
  </message>
  <message>
   <source>otherwise</source>
   <translation>否则</translation>
  </message>
  <message>
   <source>The value of “{name}” did not occur in the training data.</source>
   <translation>“{name}”的这个取值在训练数据中没有出现过。</translation>
  </message>
  <message>
   <source>This case has no value for {names}. Typical values were used, so the estimate is less certain.</source>
   <translation>此样本缺少{names}的值。已用典型值代替，因此估计较不确定。</translation>
  </message>
  <message>
   <source>A cost formula has no value for this case, so its median in the training data is used.</source>
   <translation>某个成本公式对此样本没有值，因此使用它在训练数据中的中位数。</translation>
  </message>
  <message>
   <source>The chances are adjusted to the class shares that you expect in use.</source>
   <translation>概率已按您预计的实际类别比例调整。</translation>
  </message>
  <message>
   <source>{change} gives “{action}”</source>
   <translation>{change}，则为“{action}”</translation>
  </message>
  <message>
   <source>This case competed with others for limited actions. An edited case is decided alone, and alone this one gets “{action}”.</source>
   <translation>此样本曾与其他样本竞争有限的行动。编辑过的样本是单独判定的，而单独判定时它得到“{action}”。</translation>
  </message>
  <message>
   <source>No realistic change to one of the {count} most important values would alter the decision.</source>
   <translation>在最重要的 {count} 个取值中，对任何一个做现实的改动都不会改变决策。</translation>
  </message>
  <message>
   <source>No realistic change to a single value would alter the decision.</source>
   <translation>对单个取值做任何现实的改动都不会改变决策。</translation>
  </message>
  <message>
   <source>Each of these changes would alter the decision.</source>
   <translation>以下每项改动都会改变决策。</translation>
  </message>
  <message>
   <source>The average over the possible outcomes of this decision, weighted by their chances.</source>
   <translation>此决策在各种可能结果下的平均值，按各结果的概率加权。</translation>
  </message>
  <message>
   <source>The outcome was “{truth}”, so this decision cost {cost}.</source>
   <translation>实际结果为“{truth}”，因此这个决策的成本是 {cost}。</translation>
  </message>
  <message>
   <source>Send to review</source>
   <translation>转人工复核</translation>
  </message>
  <message>
   <source>Decide “{action}”</source>
   <translation>判为“{action}”</translation>
  </message>
  <message>
   <source>The real value was {truth}, so the prediction is off by {error}.</source>
   <translation>真实值为 {truth}，因此预测偏差为 {error}。</translation>
  </message>
  <message>
   <source>The outcome was “{truth}”, so this decision gained {gain}.</source>
   <translation>实际结果为“{truth}”，因此这个决策的收益是 {gain}。</translation>
  </message>
  <message>
   <source>The cost of a review assumes that {error:.3g}% of reviews are wrong.</source>
   <translation>复核的成本假设 {error:.3g}% 的复核是错误的。</translation>
  </message>
  <message>
   <source>“{name}” is known only afterwards, so its expected value is used.</source>
   <translation>“{name}”事后才能知道，因此使用其期望值。</translation>
  </message>
  <message>
   <source>Expected gain</source>
   <translation>期望收益</translation>
  </message>
  <message>
   <source>Expected cost</source>
   <translation>期望成本</translation>
  </message>
  <message>
   <source>Predict {value}</source>
   <translation>预测值 {value}</translation>
  </message>
  <message>
   <source>90% interval</source>
   <translation>90% 区间</translation>
  </message>
  <message>
   <source>What is at stake</source>
   <translation>各行动的得失</translation>
  </message>
  <message>
   <source>Chance of each outcome</source>
   <translation>各结果的概率</translation>
  </message>
  <message>
   <source>if “{name}”</source>
   <translation>若为“{name}”</translation>
  </message>
  <message>
   <source>This case lies in no cover, so it is in the boundary region.</source>
   <translation>此样本不在任何覆盖内，因此属于边界域。</translation>
  </message>
  <message>
   <source>In favour of “{action}”</source>
   <translation>支持“{action}”的因素</translation>
  </message>
  <message>
   <source>The comparison is with the same case, but with typical values in this column.</source>
   <translation>比较的对象是同一个样本，但这一列取典型值。</translation>
  </message>
  <message>
   <source>A value marked × 2 makes the case for this action twice as strong, and × 0.5 half as strong.</source>
   <translation>标有 × 2 的取值使支持该行动的依据加倍，× 0.5 则使其减半。</translation>
  </message>
  <message>
   <source>This case lies only in covers of “{name}”.</source>
   <translation>此样本只位于“{name}”的覆盖内。</translation>
  </message>
  <message>
   <source>This case lies in covers of several classes, so it is in the boundary region.</source>
   <translation>此样本位于多个类别的覆盖内，因此属于边界域。</translation>
  </message>
  <message>
   <source>What raises the prediction</source>
   <translation>提高预测值的因素</translation>
  </message>
  <message>
   <source>What lowers the prediction</source>
   <translation>降低预测值的因素</translation>
  </message>
  <message>
   <source>This value raises or lowers the chance of “{name}” by about so many percentage points.</source>
   <translation>该取值使“{name}”的概率大约升高或降低所示的百分点。</translation>
  </message>
  <message>
   <source>This value multiplies the cost-weighted odds for “{action}” against “{alternative}” by the factor shown.</source>
   <translation>这个取值使“{action}”相对于“{alternative}”的成本加权几率乘以所示的倍数。</translation>
  </message>
  <message>
   <source>What affects the estimate</source>
   <translation>影响估计的因素</translation>
  </message>
  <message>
   <source>How the method decided</source>
   <translation>该方法如何判定</translation>
  </message>
  <message>
   <source>These training rows informed the estimate. A row's weight is its share of their vote.</source>
   <translation>估计参考了这些训练行。一行的权重是它在投票中所占的份额。</translation>
  </message>
  <message>
   <source>The nearest cover</source>
   <translation>最近的覆盖</translation>
  </message>
  <message>
   <source>Row {row:,}: {truth}</source>
   <translation>第 {row:,} 行：{truth}</translation>
  </message>
  <message>
   <source>Distance {distance}; cover radius {radius}; rows in the cover: {size:,}</source>
   <translation>距离 {distance}；覆盖半径 {radius}；覆盖内的行数：{size:,}</translation>
  </message>
  <message>
   <source>{value} (this case: {own})</source>
   <translation>{value}（本样本：{own}）</translation>
  </message>
  <message>
   <source>This case lies in the cover of row {row:,}, which is a circle around that row in which every past case was “{name}”. The model weighs this with other evidence.</source>
   <translation>此样本位于第 {row:,} 行的覆盖之内。覆盖是以该行为中心的圆，圆内以往的样本全都是“{name}”。模型会把这一点与其他证据一并考虑。</translation>
  </message>
  <message>
   <source>Similar past cases</source>
   <translation>以往的相似样本</translation>
  </message>
  <message>
   <source>The cover that contains this case</source>
   <translation>包含此样本的覆盖</translation>
  </message>
  <message>
   <source>The most influential cover</source>
   <translation>影响最大的覆盖</translation>
  </message>
  <message>
   <source>The covers that voted</source>
   <translation>参与投票的覆盖</translation>
  </message>
  <message>
   <source>Distance {distance}</source>
   <translation>距离 {distance}</translation>
  </message>
  <message>
   <source>This case lies in none of the similar cases' covers.</source>
   <translation>此样本不在任何相似样本的覆盖内。</translation>
  </message>
  <message>
   <source>How it differs from the similar cases</source>
   <translation>它与相似样本有何不同</translation>
  </message>
  <message>
   <source>Each class's nearest cover</source>
   <translation>各类别最近的覆盖</translation>
  </message>
  <message>
   <source>The other {count:,} are under Details.</source>
   <translation>其余 {count:,} 个见“详细信息”。</translation>
  </message>
  <message>
   <source>Other similar cases</source>
   <translation>其他相似样本</translation>
  </message>
  <message>
   <source>This column's share of the distance to the similar cases.</source>
   <translation>这一列在到相似样本的距离中所占的份额。</translation>
  </message>
  <message>
   <source>The compiled engine cannot be kept, since there is no cache folder that only you can write to. Run this as the user who installed TriCover, or set NUMBA_CACHE_DIR.</source>
   <translation>无法保存编译好的引擎，因为没有只有您能写入的缓存文件夹。请以安装 TriCover 的用户身份运行此命令，或设置 NUMBA_CACHE_DIR。</translation>
  </message>
  <message>
   <source>TriCover had an internal error. Your work is still open, so save it before you continue.</source>
   <translation>TriCover 出现内部错误。您的工作仍处于打开状态，请先保存再继续。</translation>
  </message>
  <message>
   <source>The details are also in {path}.</source>
   <translation>详细信息也已写入 {path}。</translation>
  </message>
  <message>
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <source>Copy details</source>
   <translation>复制详细信息</translation>
  </message>
  <message>
   <source>{method} now {after}. Without this step it {before}.</source>
   <translation>{method}现在{after}。没有这一步时，它{before}。</translation>
  </message>
  <message>
   <source>Make this change, and see what it does.</source>
   <translation>进行此更改，并查看其效果。</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>End this lesson.</source>
   <translation>结束本课。</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Open with import options…</source>
   <translation>按导入选项打开…</translation>
  </message>
  <message>
   <source>Recent files</source>
   <translation>最近的文件</translation>
  </message>
  <message>
   <source>Import options…</source>
   <translation>导入选项…</translation>
  </message>
  <message>
   <source>Replace the data…</source>
   <translation>替换数据…</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>Load settings…</source>
   <translation>加载设置…</translation>
  </message>
  <message>
   <source>Save settings…</source>
   <translation>保存设置…</translation>
  </message>
  <message>
   <source>Export report…</source>
   <translation>导出报告…</translation>
  </message>
  <message>
   <source>Export a short summary…</source>
   <translation>导出简短摘要…</translation>
  </message>
  <message>
   <source>Export all results to a folder…</source>
   <translation>将全部结果导出到文件夹…</translation>
  </message>
  <message>
   <source>Include the paper's appendix in reports</source>
   <translation>在报告中包含论文附录</translation>
  </message>
  <message>
   <source>Export the model…</source>
   <translation>导出模型…</translation>
  </message>
  <message>
   <source>Export the scorecard…</source>
   <translation>导出评分卡…</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Choose the target</source>
   <translation>选择目标</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Decide a file…</source>
   <translation>判定文件…</translation>
  </message>
  <message>
   <source>Update the model…</source>
   <translation>更新模型…</translation>
  </message>
  <message>
   <source>Make the candidate live</source>
   <translation>让候选模型上线</translation>
  </message>
  <message>
   <source>Go back to the previous model</source>
   <translation>退回上一个模型</translation>
  </message>
  <message>
   <source>Explain the selected case</source>
   <translation>解释所选样本</translation>
  </message>
  <message>
   <source>Costs beside the results</source>
   <translation>在结果旁显示成本</translation>
  </message>
  <message>
   <source>Same as the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>标准</translation>
  </message>
  <message>
   <source>Large</source>
   <translation>大</translation>
  </message>
  <message>
   <source>Lecture size</source>
   <translation>授课字号</translation>
  </message>
  <message>
   <source>Terms and methods</source>
   <translation>术语与方法</translation>
  </message>
  <message>
   <source>Add TriCover to the start menu</source>
   <translation>将 TriCover 添加到开始菜单</translation>
  </message>
  <message>
   <source>About TriCover</source>
   <translation>关于 TriCover</translation>
  </message>
  <message>
   <source>The language changes when TriCover next starts.</source>
   <translation>语言将在 TriCover 下次启动时切换。</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Study</source>
   <translation>研究(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <source>Text size</source>
   <translation>文字大小</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>These shortcuts were added:</source>
   <translation>已添加以下快捷方式：</translation>
  </message>
  <message>
   <source>Check the rows, and say which column holds the outcome.</source>
   <translation>检查各行，并指明哪一列是结果。</translation>
  </message>
  <message>
   <source>Say what each action costs when it is right and when it is wrong.</source>
   <translation>说明每个行动在正确和错误时的成本。</translation>
  </message>
  <message>
   <source>See what to do, what that saves, and why.</source>
   <translation>查看该怎么做、能节省多少以及原因。</translation>
  </message>
  <message>
   <source>Decide new cases, review them, and keep the model up to date.</source>
   <translation>为新样本做决策、进行复核，并保持模型更新。</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>答案</translation>
  </message>
  <message>
   <source>Cost curves</source>
   <translation>成本曲线</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>比较</translation>
  </message>
  <message>
   <source>See what to do, what that saves, and what drives it.</source>
   <translation>查看该怎么做、能节省多少，以及由什么因素决定。</translation>
  </message>
  <message>
   <source>See the decision for each past case, and why it was made.</source>
   <translation>查看每个历史样本的决策及其原因。</translation>
  </message>
  <message>
   <source>See the cases and the decisions as a picture, and try out K, scaling and cleaning.</source>
   <translation>以图形查看样本和决策，并尝试不同的 K、缩放和清洗。</translation>
  </message>
  <message>
   <source>See how the cost changes with the threshold, the number of reviews and K.</source>
   <translation>查看成本如何随阈值、复核数量和 K 变化。</translation>
  </message>
  <message>
   <source>Compare the methods and earlier runs, and choose how they are tested.</source>
   <translation>比较各方法和以前的运行，并选择测试方式。</translation>
  </message>
  <message>
   <source>This study of {rows:,} rows will take about {time}.</source>
   <translation>这项研究有 {rows:,} 行，约需 {time}。</translation>
  </message>
  <message>
   <source>Run it</source>
   <translation>直接运行</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>抽样</translation>
  </message>
  <message>
   <source>A random sample with the same share of each class gives a first answer sooner.</source>
   <translation>使用各类别比例不变的随机抽样，可以更快得到初步答案。</translation>
  </message>
  <message>
   <source>Run a sample of {rows:,} rows</source>
   <translation>抽样 {rows:,} 行运行</translation>
  </message>
  <message>
   <source>There are no results yet. Check the data and the costs, and then press Run.</source>
   <translation>还没有结果。请检查数据和成本，然后按“运行”。</translation>
  </message>
  <message>
   <source>Train the models, and test them on rows that they have not seen (Ctrl+R).</source>
   <translation>训练模型，并在模型未见过的行上进行测试（Ctrl+R）。</translation>
  </message>
  <message>
   <source>Let the model behind these results decide new cases from now on.</source>
   <translation>从现在起，让得出这些结果的模型为新样本做决策。</translation>
  </message>
  <message>
   <source>The study is running.</source>
   <translation>研究正在运行。</translation>
  </message>
  <message>
   <source>These results come from a new candidate model. The live model, {id}, still decides new cases.</source>
   <translation>这些结果来自新的候选模型。新样本仍由在用模型 {id} 决策。</translation>
  </message>
  <message>
   <source>Check that the target is the outcome that you want to predict. Then say what mistakes cost.</source>
   <translation>请确认目标就是您要预测的结果，然后说明各种错误的成本。</translation>
  </message>
  <message>
   <source>When you have checked this page, press Run. You can still change it afterwards.</source>
   <translation>检查完本页后，请按“运行”。之后仍可修改。</translation>
  </message>
  <message>
   <source>Make it live</source>
   <translation>让它上线</translation>
  </message>
  <message>
   <source>Next: Costs</source>
   <translation>下一步：成本</translation>
  </message>
  <message>
   <source>The first results are ready. The other methods are still running.</source>
   <translation>首批结果已就绪，其他方法仍在运行。</translation>
  </message>
  <message>
   <source>Out of date: the settings have changed. Press Run to update the results.</source>
   <translation>结果已过时：设置已更改。请按“运行”更新结果。</translation>
  </message>
  <message>
   <source>{count:.1f} h</source>
   <translation>{count:.1f} 小时</translation>
  </message>
  <message>
   <source>{count} s</source>
   <translation>{count} 秒</translation>
  </message>
  <message>
   <source>{count} min</source>
   <translation>{count} 分钟</translation>
  </message>
  <message>
   <source>Cancelled</source>
   <translation>已取消</translation>
  </message>
  <message>
   <source>Training data: {rows:,} rows · {columns:,} columns</source>
   <translation>训练数据：{rows:,} 行 · {columns:,} 列</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Stop the work that is in progress (Esc).</source>
   <translation>停止正在进行的工作（Esc）。</translation>
  </message>
  <message>
   <source>Cancelling…</source>
   <translation>正在取消…</translation>
  </message>
  <message>
   <source>The study took {time}.</source>
   <translation>研究用时 {time}。</translation>
  </message>
  <message>
   <source>about {time} left</source>
   <translation>约剩 {time}</translation>
  </message>
  <message>
   <source>The model has not learned from the outcomes in {files}. An update adds these cases to the training rows and runs the study again. The live model keeps deciding until you replace it.</source>
   <translation>模型尚未学习 {files} 中的实际结果。更新会把这些样本加入训练行并重新运行研究。在您替换之前，在用模型会继续判定。</translation>
  </message>
  <message>
   <source>Add them and run</source>
   <translation>加入并运行</translation>
  </message>
  <message>
   <source>Add another file…</source>
   <translation>加入其他文件…</translation>
  </message>
  <message>
   <source>Replace the data</source>
   <translation>替换数据</translation>
  </message>
  <message>
   <source>Add cases with outcomes</source>
   <translation>加入带结果的样本</translation>
  </message>
  <message>
   <source>Add new cases</source>
   <translation>加入新样本</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>These levels look ordered: {levels}.</source>
   <translation>这些取值似乎有序：{levels}。</translation>
  </message>
  <message>
   <source>The distance between “{a}” and “{b}” is {distance:g}.</source>
   <translation>“{a}”与“{b}”之间的距离是 {distance:g}。</translation>
  </message>
  <message>
   <source>These levels look cyclic: {levels}.</source>
   <translation>这些取值看起来是循环的：{levels}。</translation>
  </message>
  <message>
   <source>Distances between the levels of “{name}”</source>
   <translation>“{name}”各取值间的距离</translation>
  </message>
  <message>
   <source>OK</source>
   <translation>确定</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>应用</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>向上</translation>
  </message>
  <message>
   <source>Down</source>
   <translation>向下</translation>
  </message>
  <message>
   <source>Repair</source>
   <translation>修复</translation>
  </message>
  <message>
   <source>Shortens each distance that is longer than a path through other levels.</source>
   <translation>如果某个距离比途经其他取值的路径还长，就将它缩短。</translation>
  </message>
  <message>
   <source>Drag the levels into order</source>
   <translation>拖动取值以排序</translation>
  </message>
  <message>
   <source>such as {value}</source>
   <translation>例如 {value}</translation>
  </message>
  <message>
   <source>Search the terms</source>
   <translation>搜索术语</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>术语</translation>
  </message>
  <message>
   <source>Related terms</source>
   <translation>相关术语</translation>
  </message>
  <message>
   <source>Type a word to see only the entries that contain it.</source>
   <translation>输入一个词，只显示包含它的条目。</translation>
  </message>
  <message>
   <source>No entry contains these words. Try a shorter word.</source>
   <translation>没有条目包含这些词。请尝试更短的词。</translation>
  </message>
  <message>
   <source>Decide well when mistakes differ in cost.</source>
   <translation>错误成本各不相同，也能做好决策。</translation>
  </message>
  <message>
   <source>Type any further codes that mean a missing value, with semicolons between them.</source>
   <translation>输入其他表示缺失值的编码，用分号分隔。</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>Of the columns, {number:,} hold numbers, {category:,} hold categories and {text:,} hold text.</source>
   <translation>各列中，{number:,} 列是数值，{category:,} 列是分类型，{text:,} 列是文本。</translation>
  </message>
  <message>
   <source>Import options for {file}</source>
   <translation>{file} 的导入选项</translation>
  </message>
  <message>
   <source>Read the file</source>
   <translation>读取文件</translation>
  </message>
  <message>
   <source>Keep letter case</source>
   <translation>区分大小写</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>The sheet of the workbook that holds the table.</source>
   <translation>工作簿中存放表格的工作表。</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Change it if letters look garbled. You can type the name of any encoding.</source>
   <translation>如果文字显示为乱码，请更改此项。可以输入任何编码的名称。</translation>
  </message>
  <message>
   <source>Separator</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>The character between the cells of a row.</source>
   <translation>一行中各单元格之间的字符。</translation>
  </message>
  <message>
   <source>Character</source>
   <translation>字符</translation>
  </message>
  <message>
   <source>Type the separator that the file uses.</source>
   <translation>输入文件所用的分隔符。</translation>
  </message>
  <message>
   <source>Quotes</source>
   <translation>引号</translation>
  </message>
  <message>
   <source>The marks around a cell that holds the separator.</source>
   <translation>用于括起含分隔符的单元格的符号。</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点符号</translation>
  </message>
  <message>
   <source>The mark between a number's whole part and its decimals.</source>
   <translation>数字的整数部分与小数部分之间的符号。</translation>
  </message>
  <message>
   <source>Header</source>
   <translation>表头</translation>
  </message>
  <message>
   <source>The header is the line that names the columns.</source>
   <translation>表头是给出各列名称的那一行。</translation>
  </message>
  <message>
   <source>Line</source>
   <translation>行号</translation>
  </message>
  <message>
   <source>The number of the header's line, counted from 1.</source>
   <translation>表头所在的行号，从 1 数起。</translation>
  </message>
  <message>
   <source>The options below apply to this column only.</source>
   <translation>下面的选项只适用于这一列。</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>Spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>The encoding is {encoding}, and the separator is “{separator}”.</source>
   <translation>编码是 {encoding}，分隔符是“{separator}”。</translation>
  </message>
  <message>
   <source>No header</source>
   <translation>无表头</translation>
  </message>
  <message>
   <source>On a given line</source>
   <translation>在指定行</translation>
  </message>
  <message>
   <source>AA, Aa and aa stay three levels.</source>
   <translation>AA、Aa 和 aa 保持为三个取值。</translation>
  </message>
  <message>
   <source>The file</source>
   <translation>原始文件</translation>
  </message>
  <message>
   <source>As it is read</source>
   <translation>读取结果</translation>
  </message>
  <message>
   <source>In one column only</source>
   <translation>仅用于一列</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>其他</translation>
  </message>
  <message>
   <source>Double ("a")</source>
   <translation>双引号（"a"）</translation>
  </message>
  <message>
   <source>Single ('a')</source>
   <translation>单引号（'a'）</translation>
  </message>
  <message>
   <source>No quotes</source>
   <translation>无引号</translation>
  </message>
  <message>
   <source>Point (1.5)</source>
   <translation>点（1.5）</translation>
  </message>
  <message>
   <source>Comma (1,5)</source>
   <translation>逗号（1,5）</translation>
  </message>
  <message>
   <source>The model needs these columns, but {file} has none with their names. Choose the matching column for each. You can leave the target, “{target}”, empty.</source>
   <translation>模型需要这些列，但 {file} 中没有同名的列。请为每一列选择对应的列。目标“{target}”可以留空。</translation>
  </message>
  <message>
   <source>Match the columns</source>
   <translation>匹配各列</translation>
  </message>
  <message>
   <source>Decide</source>
   <translation>判定</translation>
  </message>
  <message>
   <source>These settings have other import options. Open the original data file first.</source>
   <translation>这些设置使用了不同的导入选项。请先打开原始数据文件。</translation>
  </message>
  <message>
   <source>There is not enough memory for this. Use a sample, or fewer columns.</source>
   <translation>内存不足。请使用抽样，或减少列数。</translation>
  </message>
  <message>
   <source>Someone saved {file} with different settings or results after you opened it. Which version do you want to keep? The scored files and reviews of both are kept either way.</source>
   <translation>在您打开之后，{file} 已被保存为其他设置或结果。要保留哪一份？无论如何选择，双方的已判定文件和复核记录都会保留。</translation>
  </message>
  <message>
   <source>Someone saved {file} with a different live model after you opened it. Which version's model should decide new cases? You can go back to the other one later.</source>
   <translation>自您打开以来，{file} 已被保存为使用另一个在用模型。应由哪一个对新样本作决策？之后仍可退回另一个。</translation>
  </message>
  <message>
   <source>{file} no longer has some of the scored files or reviews that this window has ({count:,} in all). Someone has removed them, or has replaced the file with an older copy. Should they be kept?</source>
   <translation>{file} 中已没有本窗口的部分已判定文件或复核记录（共 {count:,} 项）。有人删除了它们，或用较旧的副本替换了该文件。要保留它们吗？</translation>
  </message>
  <message>
   <source>Someone saved {file} with different outcomes for some cases ({count:,} in all). Which version do you want to keep? An outcome that is in only one version is kept either way.</source>
   <translation>{file} 中部分样本（共 {count:,} 个）已被保存为其他实际结果。要保留哪一份？无论如何选择，只有一方才有的实际结果都会保留。</translation>
  </message>
  <message>
   <source>Keep my version</source>
   <translation>保留我的版本</translation>
  </message>
  <message>
   <source>Keep the saved version</source>
   <translation>保留已保存的版本</translation>
  </message>
  <message>
   <source>Keep them</source>
   <translation>保留它们</translation>
  </message>
  <message>
   <source>Remove them here too</source>
   <translation>在此处也删除</translation>
  </message>
  <message>
   <source>Export scorecard</source>
   <translation>导出评分卡</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Save settings</source>
   <translation>保存设置</translation>
  </message>
  <message>
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Excel 工作簿</translation>
  </message>
  <message>
   <source>Export report</source>
   <translation>导出报告</translation>
  </message>
  <message>
   <source>Export summary</source>
   <translation>导出摘要</translation>
  </message>
  <message>
   <source>Export model</source>
   <translation>导出模型</translation>
  </message>
  <message>
   <source>SQL query</source>
   <translation>SQL 查询</translation>
  </message>
  <message>
   <source>Export study</source>
   <translation>导出研究</translation>
  </message>
  <message>
   <source>The settings have changed since these results were calculated.</source>
   <translation>得出这些结果之后，设置已被更改。</translation>
  </message>
  <message>
   <source>This exports the live model, {id}.</source>
   <translation>将导出在用模型 {id}。</translation>
  </message>
  <message>
   <source>Export them anyway</source>
   <translation>仍然导出</translation>
  </message>
  <message>
   <source>These settings have different import options, so the data must be read again. Open the original data file first.</source>
   <translation>这些设置的导入选项不同，需要重新读取数据。请先打开原始数据文件。</translation>
  </message>
  <message>
   <source>{file} has the same columns as the open project, which has a live model. Do you want to use it in this project, with the project's settings, or start a new project?</source>
   <translation>{file} 的列与当前打开的项目相同，而该项目已有在用模型。是按该项目的设置把它并入项目，还是不带这些设置新建一个项目？</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Load settings</source>
   <translation>加载设置</translation>
  </message>
  <message>
   <source>Add its cases</source>
   <translation>加入其中的样本</translation>
  </message>
  <message>
   <source>Start a new project</source>
   <translation>新建项目</translation>
  </message>
  <message>
   <source>A study is running. Stop it and open the other file?</source>
   <translation>研究正在运行。要停止它并打开另一个文件吗？</translation>
  </message>
  <message>
   <source>Starting the engine</source>
   <translation>正在启动引擎</translation>
  </message>
  <message>
   <source>Page {number} of {count}</source>
   <translation>第 {number} 页，共 {count} 页</translation>
  </message>
  <message>
   <source>A recovery copy of your work could not be saved. {reason}</source>
   <translation>无法保留恢复副本。{reason}</translation>
  </message>
  <message>
   <source>Save your work on {file}?</source>
   <translation>要保存您在 {file} 上的工作吗？</translation>
  </message>
  <message>
   <source>{file} has changed since you opened it. {problem}</source>
   <translation>{file} 在您打开之后已被更改。{problem}</translation>
  </message>
  <message>
   <source>TriCover project</source>
   <translation>TriCover 项目</translation>
  </message>
  <message>
   <source>A file will be saved when the study ends. Do you want to stop the study and save it now?</source>
   <translation>有文件要等研究结束后才能写入。要停止研究并立即写入吗？</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <source>Saving {file}</source>
   <translation>正在保存 {file}</translation>
  </message>
  <message>
   <source>Stop the study</source>
   <translation>停止研究</translation>
  </message>
  <message>
   <source>The capacity of this action: a share of the cases, such as 10%, or a count for each file, such as 200. The action goes to the cases where it saves most.</source>
   <translation>此行动的限额：样本的比例（如 10%），或每个文件的个数（如 200）。该行动分配给节省最多的样本。</translation>
  </message>
  <message>
   <source>Name what you can do about a case, such as “Do not call” and “Call”.</source>
   <translation>为您能对样本采取的行动命名，例如“不致电”和“致电”。</translation>
  </message>
  <message>
   <source>Name of the action</source>
   <translation>行动名称</translation>
  </message>
  <message>
   <source>at most</source>
   <translation>至多</translation>
  </message>
  <message>
   <source>Remove this action</source>
   <translation>移除此行动</translation>
  </message>
  <message>
   <source>Add an action</source>
   <translation>添加行动</translation>
  </message>
  <message>
   <source>Show the {count} actions</source>
   <translation>显示这 {count} 个行动</translation>
  </message>
  <message>
   <source>The action has this name in the results, the report and decided files.</source>
   <translation>该行动在结果、报告和已判定文件中使用此名称。</translation>
  </message>
  <message>
   <source>No limit</source>
   <translation>不限</translation>
  </message>
  <message>
   <source>Your action for a likely “{name}”</source>
   <translation>很可能是“{name}”时的行动</translation>
  </message>
  <message>
   <source>Name the actions, and give them capacities.</source>
   <translation>为各行动命名，并设定限额。</translation>
  </message>
  <message>
   <source>Add one more thing that you can do about a case.</source>
   <translation>再添加一件您能对样本做的事。</translation>
  </message>
  <message>
   <source>Which actions can you take?</source>
   <translation>您能采取哪些行动？</translation>
  </message>
  <message>
   <source>The unit of the amounts, such as €, $ or minutes. It is shown with every figure.</source>
   <translation>金额的单位，例如 ¥、€ 或分钟。每个数字都会带上它。</translation>
  </message>
  <message>
   <source>Each row is an action, and each column is what “{target}” turns out to be.</source>
   <translation>每一行是一个行动，每一列是“{target}”的实际结果。</translation>
  </message>
  <message>
   <source>Enter what is really paid or earned in each situation.</source>
   <translation>请填写每种情形下实际支付或赚取的金额。</translation>
  </message>
  <message>
   <source>Count a gain once, and not again as the cost of missing it.</source>
   <translation>一项收益只计一次，不要再把错过它记作成本。</translation>
  </message>
  <message>
   <source>Click a cell and type its gain, or a formula. Type a cost with a minus sign.</source>
   <translation>单击单元格，输入收益或公式。成本请加负号。</translation>
  </message>
  <message>
   <source>Click a cell and type its cost, or a formula.</source>
   <translation>单击单元格，输入成本或公式。</translation>
  </message>
  <message>
   <source>Subtract what you earn: for paying 5 to win 100, type 5 - 100.</source>
   <translation>收益要减去：花 5 赢得 100，就输入 5 - 100。</translation>
  </message>
  <message>
   <source>To fill many cells at once, select them first.</source>
   <translation>要一次填写多个单元格，请先选中它们。</translation>
  </message>
  <message>
   <source>In this loss matrix, a stronger colour marks a higher cost.</source>
   <translation>在此损失矩阵中，颜色越深表示成本越高。</translation>
  </message>
  <message>
   <source>What does each action gain?</source>
   <translation>每个行动的收益是多少？</translation>
  </message>
  <message>
   <source>What does each action cost?</source>
   <translation>每个行动的成本是多少？</translation>
  </message>
  <message>
   <source>Each ticked part becomes a cyclic predictor. With none ticked, each model chooses the parts that help.</source>
   <translation>勾选的每个部分都会成为一个循环型预测变量。都不勾选时，由各模型自行选择有用的部分。</translation>
  </message>
  <message>
   <source>A what-if never suggests changing this column, as a person cannot change their age.</source>
   <translation>假设分析不会建议改变这一列，就像人无法改变自己的年龄。</translation>
  </message>
  <message>
   <source>What the column holds. Make it a category if its numbers are only codes.</source>
   <translation>这一列的内容类型。如果其中的数字只是编码，请将它设为分类型。</translation>
  </message>
  <message>
   <source>Whether a date such as 01/02/2024 has the day or the month first.</source>
   <translation>像 01/02/2024 这样的日期是日在前还是月在前。</translation>
  </message>
  <message>
   <source>See and edit the distances…</source>
   <translation>查看并编辑距离…</translation>
  </message>
  <message>
   <source>A readable name for the column, used in reasons and reports.</source>
   <translation>这一列的易读名称，用于理由和报告。</translation>
  </message>
  <message>
   <source>Parts of the date</source>
   <translation>日期的成分</translation>
  </message>
  <message>
   <source>Date order</source>
   <translation>日期顺序</translation>
  </message>
  <message>
   <source>Distance between cases</source>
   <translation>样本之间的距离</translation>
  </message>
  <message>
   <source>Constraints</source>
   <translation>约束</translation>
  </message>
  <message>
   <source>Click a column in the table to see its settings. Hold Shift or Ctrl to select several.</source>
   <translation>点击表中的一列即可查看其设置。按住 Shift 或 Ctrl 可选择多列。</translation>
  </message>
  <message>
   <source>{count:,} columns are selected</source>
   <translation>已选择 {count:,} 列</translation>
  </message>
  <message>
   <source>Mixed</source>
   <translation>不一致</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>月在前</translation>
  </message>
  <message>
   <source>Any</source>
   <translation>不限</translation>
  </message>
  <message>
   <source>A weight is a number of 0 or more. Leave it empty for automatic.</source>
   <translation>权重须为不小于 0 的数。留空表示自动。</translation>
  </message>
  <message>
   <source>Type the numbers at which a new group begins, with semicolons between them: 25; 40; 65.</source>
   <translation>请输入每个新组的起始数值，用分号隔开：25; 40; 65。</translation>
  </message>
  <message>
   <source>Click a count to select its cases in Cases and on the Map.</source>
   <translation>点击一个计数，即可在“样本”和“分布图”中选中相应样本。</translation>
  </message>
  <message>
   <source>Give the shares in use only if new cases have another mix of classes than these data, for example because the data were balanced. One class may be left empty, and takes the rest.</source>
   <translation>只有当新样本的类别构成与这些数据不同时（例如数据经过了平衡），才需填写实际比例。可以留空一个类别，它将取剩余的比例。</translation>
  </message>
  <message>
   <source>As in the data</source>
   <translation>与数据相同</translation>
  </message>
  <message>
   <source>Shown as</source>
   <translation>显示为</translation>
  </message>
  <message>
   <source>The name of this class in the window and in reports.</source>
   <translation>此类别在窗口和报告中的名称。</translation>
  </message>
  <message>
   <source>The share of this class among new cases, which is its prior.</source>
   <translation>此类别在新样本中的比例，即先验概率。</translation>
  </message>
  <message>
   <source>A Tomek link is two rows of different classes that are each other's nearest neighbour. Such rows are often noise, so the models can learn without them. Your file is never changed.</source>
   <translation>托梅克连接是指类别不同且互为最近邻的两行。这样的行往往是噪声，因此模型可以不用它们来学习。您的文件不会被改动。</translation>
  </message>
  <message>
   <source>Condensing keeps a consistent subset: enough rows for the nearest neighbour to classify all the others correctly. Hart's rule adds one misclassified row at a time. Adding them in batches keeps many more.</source>
   <translation>压缩会保留一个一致子集：只保留足够的行，使最近邻能正确分类其余所有行。Hart 规则每次加入一个被分错的行；分批加入则会多保留很多行。</translation>
  </message>
  <message>
   <source>Until none is left</source>
   <translation>直到全部移除</translation>
  </message>
  <message>
   <source>Removing links makes new ones, so it is repeated.</source>
   <translation>移除连接会产生新的连接，因此需要反复进行。</translation>
  </message>
  <message>
   <source>Off</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Remove both rows</source>
   <translation>两行都移除</translation>
  </message>
  <message>
   <source>Larger class only</source>
   <translation>仅移除多数类</translation>
  </message>
  <message>
   <source>Hart's rule</source>
   <translation>Hart 规则</translation>
  </message>
  <message>
   <source>In batches</source>
   <translation>分批</translation>
  </message>
  <message>
   <source>Click a column to see and change its settings.</source>
   <translation>点击一列即可查看和更改其设置。</translation>
  </message>
  <message>
   <source>Find a column</source>
   <translation>查找列</translation>
  </message>
  <message>
   <source>Select all</source>
   <translation>全选</translation>
  </message>
  <message>
   <source>Select the columns in view, to change them all at once.</source>
   <translation>选中当前显示的各列，以便一次性更改。</translation>
  </message>
  <message>
   <source>Column list</source>
   <translation>各列清单</translation>
  </message>
  <message>
   <source>Leaves out the uninformative and the redundant columns. Each fold finds them in its own training rows, so the test stays fair.</source>
   <translation>去掉无信息的列和冗余的列。每一折只用自己的训练行找出这些列，因此测试依然公正。</translation>
  </message>
  <message>
   <source>View of the table</source>
   <translation>表格视图</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>The search finds {found:,} of the {count:,} columns.</source>
   <translation>在 {count:,} 列中找到 {found:,} 列。</translation>
  </message>
  <message>
   <source>Type part of a name. Enter selects all the columns that are found.</source>
   <translation>输入名称的一部分。按 Enter 可选中找到的所有列。</translation>
  </message>
  <message>
   <source>The rows as they were read from the file.</source>
   <translation>从文件中读到的数据行。</translation>
  </message>
  <message>
   <source>A list of the columns, with how much each matters.</source>
   <translation>各列的清单，以及每一列的重要程度。</translation>
  </message>
  <message>
   <source>{used:,} of the {count:,} columns are predictors.</source>
   <translation>{count:,} 列中有 {used:,} 列是预测变量。</translation>
  </message>
  <message>
   <source>In every file, the cases are ranked and the best ones get the limited action. On average, each case gets it if it passes the study's threshold.</source>
   <translation>若在每个文件中成立，则对样本排序，最合适的得到受限行动。若平均成立，则样本只要超过研究的阈值就得到该行动。</translation>
  </message>
  <message>
   <source>More options</source>
   <translation>更多选项</translation>
  </message>
  <message>
   <source>Enter gains instead of costs</source>
   <translation>输入收益而非成本</translation>
  </message>
  <message>
   <source>Name of review</source>
   <translation>复核的名称</translation>
  </message>
  <message>
   <source>What the results call a review.</source>
   <translation>结果中对复核的称呼。</translation>
  </message>
  <message>
   <source>Limits hold</source>
   <translation>限额的执行方式</translation>
  </message>
  <message>
   <source>A loss file holds the grid as a table, for use elsewhere.</source>
   <translation>损失文件以表格形式保存这些成本，供别处使用。</translation>
  </message>
  <message>
   <source>Gains</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>Unfamiliar cases go to review.</source>
   <translation>陌生的样本交由复核。</translation>
  </message>
  <message>
   <source>Limits hold on average, not in every file.</source>
   <translation>上限平均成立，而非在每个文件中都成立。</translation>
  </message>
  <message>
   <source>The favourable action is “{action}”.</source>
   <translation>有利行动是“{action}”。</translation>
  </message>
  <message>
   <source>The class shares in use differ from those in the data.</source>
   <translation>各类别的实际比例与数据中的不同。</translation>
  </message>
  <message>
   <source>Gains, loss files, the favourable action, and the classes' names and shares.</source>
   <translation>收益、损失文件、有利行动，以及各类别的名称和比例。</translation>
  </message>
  <message>
   <source>A larger amount in the grid is then better.</source>
   <translation>此时表格中的数值越大越好。</translation>
  </message>
  <message>
   <source>A case that is unlike every past case goes to review, since the model has to guess there.</source>
   <translation>与所有历史样本都不相似的样本交由复核，因为模型对它只能猜测。</translation>
  </message>
  <message>
   <source>In every file</source>
   <translation>每个文件</translation>
  </message>
  <message>
   <source>On average</source>
   <translation>平均而言</translation>
  </message>
  <message>
   <source>Column to scale</source>
   <translation>要缩放的列</translation>
  </message>
  <message>
   <source>The column of numbers whose scaling is shown.</source>
   <translation>显示其缩放方式的数值列。</translation>
  </message>
  <message>
   <source>Column of categories</source>
   <translation>类别列</translation>
  </message>
  <message>
   <source>The column whose category table is shown.</source>
   <translation>显示其取值距离表的列。</translation>
  </message>
  <message>
   <source>All numbers</source>
   <translation>所有数值列</translation>
  </message>
  <message>
   <source>{kind} table…</source>
   <translation>{kind}距离表…</translation>
  </message>
  <message>
   <source>This method learns every scaling and table that is left automatic.</source>
   <translation>凡是保持“自动”的缩放和距离表，此方法都会自行学习。</translation>
  </message>
  <message>
   <source>Random folds give figures that are too good if a customer has many rows, or rows follow in time.</source>
   <translation>如果一位客户有多行，或各行按时间先后排列，随机分折会使结果过于乐观。</translation>
  </message>
  <message>
   <source>If rows come in groups, such as stores, say whether new cases will come from the same groups.</source>
   <translation>如果各行按组（如门店）划分，请说明新样本是否来自相同的组。</translation>
  </message>
  <message>
   <source>Folds and sample</source>
   <translation>分折与抽样</translation>
  </message>
  <message>
   <source>The run looks for rows that belong together, or that follow each other in time.</source>
   <translation>运行时会查找彼此相关或有时间先后的行。</translation>
  </message>
  <message>
   <source>No related rows were found, so the folds are random.</source>
   <translation>未发现相关的行，因此随机分折。</translation>
  </message>
  <message>
   <source>Choose a column</source>
   <translation>选择一列</translation>
  </message>
  <message>
   <source>How cross-validation splits the rows to test the methods.</source>
   <translation>交叉验证如何划分各行来检验各方法。</translation>
  </message>
  <message>
   <source>Random</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>Keeping groups together</source>
   <translation>同组不拆分</translation>
  </message>
  <message>
   <source>In time order</source>
   <translation>按时间顺序</translation>
  </message>
  <message>
   <source>By a fold column</source>
   <translation>按折列</translation>
  </message>
  <message>
   <source>The column by which the rows are split.</source>
   <translation>用来划分各行的列。</translation>
  </message>
  <message>
   <source>Known or new groups</source>
   <translation>已知的组或新的组</translation>
  </message>
  <message>
   <source>Known groups</source>
   <translation>已知的组</translation>
  </message>
  <message>
   <source>New groups</source>
   <translation>新的组</translation>
  </message>
  <message>
   <source>New cases from</source>
   <translation>新样本来自</translation>
  </message>
  <message>
   <source>Study a sample only</source>
   <translation>仅研究抽样数据</translation>
  </message>
  <message>
   <source>The number of rows in the sample.</source>
   <translation>抽样的行数。</translation>
  </message>
  <message>
   <source>Folds and sample ({rows:,} rows)</source>
   <translation>分折与抽样（{rows:,} 行）</translation>
  </message>
  <message>
   <source>Folds and sample (changed)</source>
   <translation>分折与抽样（已更改）</translation>
  </message>
  <message>
   <source>Which column says which rows belong together, such as the customer?</source>
   <translation>哪一列表明哪些行属于同一组（如客户）？</translation>
  </message>
  <message>
   <source>Which column says when each row was recorded?</source>
   <translation>哪一列表示每行的记录时间？</translation>
  </message>
  <message>
   <source>Which column gives each row's fold?</source>
   <translation>哪一列给出每行所属的折？</translation>
  </message>
  <message>
   <source>The data change over “{name}”, so each fold is decided from earlier rows.</source>
   <translation>数据随“{name}”变化，因此每折仅依据更早的行判定。</translation>
  </message>
  <message>
   <source>Some rows are duplicates, so they are kept in the same fold.</source>
   <translation>有些行是重复的，因此会留在同一折中。</translation>
  </message>
  <message>
   <source>Rows with the same prefix in “{name}” are kept in one fold.</source>
   <translation>“{name}”前缀相同的行会留在同一折中。</translation>
  </message>
  <message>
   <source>Each “{name}” has several rows, which are kept in one fold.</source>
   <translation>每个“{name}”有多行，它们会留在同一折中。</translation>
  </message>
  <message>
   <source>Each “{name}” has several rows.</source>
   <translation>每个“{name}”有多行。</translation>
  </message>
  <message>
   <source>K is the number of neighbours that vote. A small K follows the noise, and a large K blurs detail.</source>
   <translation>K 是参与投票的近邻个数。K 太小会跟随噪声，K 太大会抹平细节。</translation>
  </message>
  <message>
   <source>This method has no K. To try K, choose “{method}” above.</source>
   <translation>此方法没有 K。要尝试 K，请在上方选择“{method}”。</translation>
  </message>
  <message>
   <source>Each model picks the K with the least loss on its training rows.</source>
   <translation>每个模型选择在其训练行上损失最小的 K。</translation>
  </message>
  <message>
   <source>This method has no K.</source>
   <translation>此方法没有 K。</translation>
  </message>
  <message>
   <source>Change K</source>
   <translation>更改 K</translation>
  </message>
  <message>
   <source>Neighbours, K</source>
   <translation>近邻数 K</translation>
  </message>
  <message>
   <source>Change an amount, and the results follow.</source>
   <translation>修改金额，结果会随之更新。</translation>
  </message>
  <message>
   <source>Every mistake costs 1 for now. That is only a placeholder, so type your own amounts.</source>
   <translation>目前每个错误的成本都是 1。这只是占位值，请输入您自己的金额。</translation>
  </message>
  <message>
   <source>The cell for “{action}” when a case turns out “{name}” still holds the placeholder 1. Type 0 if nothing is paid or earned there.</source>
   <translation>样本实际为“{name}”时选择“{action}”的单元格仍是占位值 1。如果这种情况下没有支出或收益，请输入 0。</translation>
  </message>
  <message>
   <source>Every right decision gains 1 for now. That is only a placeholder, so type your own amounts.</source>
   <translation>目前每个正确决策的收益都是 1。这只是占位值，请输入您自己的金额。</translation>
  </message>
  <message>
   <source>Choose “{action}”</source>
   <translation>选择“{action}”</translation>
  </message>
  <message>
   <source>Turns out</source>
   <translation>结果为</translation>
  </message>
  <message>
   <source>Load…</source>
   <translation>加载…</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Read the actions and costs from a loss file.</source>
   <translation>从损失文件读取行动和成本。</translation>
  </message>
  <message>
   <source>Write the actions and costs to a loss file.</source>
   <translation>将行动和成本写入损失文件。</translation>
  </message>
  <message>
   <source>Go back to one action for each class, and a cost of 1 for every mistake.</source>
   <translation>恢复为每个类别一个行动，每个错误的成本为 1。</translation>
  </message>
  <message>
   <source>Some actions no longer exist, so their capacities and rules were removed too.</source>
   <translation>有些行动已不存在，因此它们的限额和规则也已删除。</translation>
  </message>
  <message>
   <source>The mean over held-out cases, each of which was decided by a model that never saw it.</source>
   <translation>留出样本的平均值；每个样本都由从未见过它的模型判定。</translation>
  </message>
  <message>
   <source>Before your last change it was {amount}.</source>
   <translation>上次更改之前为 {amount}。</translation>
  </message>
  <message>
   <source>Updating…</source>
   <translation>正在更新…</translation>
  </message>
  <message>
   <source>Press Run to update the Map.</source>
   <translation>请按“运行”更新分布图。</translation>
  </message>
  <message>
   <source>Choose the methods that a run compares. By default, it compares all that apply.</source>
   <translation>选择运行时要比较的方法。默认比较所有适用的方法。</translation>
  </message>
  <message>
   <source>Methods ({count} chosen)</source>
   <translation>方法（已选 {count} 个）</translation>
  </message>
  <message>
   <source>More settings</source>
   <translation>更多设置</translation>
  </message>
  <message>
   <source>More settings (changed)</source>
   <translation>更多设置（已更改）</translation>
  </message>
  <message>
   <source>The values of K that Automatic tries, and that the cost curves show. The paper uses 7 to 43 in steps of 2.</source>
   <translation>“自动”所尝试的、以及成本曲线所显示的 K 值。论文使用 7 至 43，步长为 2。</translation>
  </message>
  <message>
   <source>K and distance</source>
   <translation>K 与距离</translation>
  </message>
  <message>
   <source>How many neighbours vote, how distance is measured, and how far a cover reaches.</source>
   <translation>由多少个近邻投票、如何度量距离，以及覆盖延伸多远。</translation>
  </message>
  <message>
   <source>How K is chosen</source>
   <translation>K 的选取方式</translation>
  </message>
  <message>
   <source>First K</source>
   <translation>起始 K</translation>
  </message>
  <message>
   <source>Last K</source>
   <translation>终止 K</translation>
  </message>
  <message>
   <source>Step of K</source>
   <translation>K 的步长</translation>
  </message>
  <message>
   <source>step</source>
   <translation>步长</translation>
  </message>
  <message>
   <source>How the differences between two rows' columns are combined into one distance.</source>
   <translation>如何把两行在各列上的差异合成为一个距离。</translation>
  </message>
  <message>
   <source>The paper calls this the maximum radius.</source>
   <translation>论文称之为最大半径。</translation>
  </message>
  <message>
   <source>The paper calls this the compromise radius.</source>
   <translation>论文称之为折中半径。</translation>
  </message>
  <message>
   <source>The paper calls this the minimum radius.</source>
   <translation>论文称之为最小半径。</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>Euclidean (straight line)</source>
   <translation>欧氏距离（直线）</translation>
  </message>
  <message>
   <source>Manhattan (city block)</source>
   <translation>曼哈顿（街区距离）</translation>
  </message>
  <message>
   <source>K and distance (changed)</source>
   <translation>K 与距离（已更改）</translation>
  </message>
  <message>
   <source>With two classes, an odd K avoids tied votes.</source>
   <translation>只有两个类别时，K 取奇数可避免平票。</translation>
  </message>
  <message>
   <source>Decide new cases…</source>
   <translation>判定新样本…</translation>
  </message>
  <message>
   <source>Choose a file of new cases, and get an action for each.</source>
   <translation>选择一个新样本文件，为每个样本给出行动。</translation>
  </message>
  <message>
   <source>Save this answer and its evidence as a report.</source>
   <translation>将此结论及其依据保存为报告。</translation>
  </message>
  <message>
   <source>Save about one page, for whoever signs off the decision. It includes the last decided file.</source>
   <translation>保存约一页内容，供批准决策的人阅读。其中包含最近一次决策的文件。</translation>
  </message>
  <message>
   <source>Go to the Costs step.</source>
   <translation>前往“成本”步骤。</translation>
  </message>
  <message>
   <source>Enter the costs</source>
   <translation>输入成本</translation>
  </message>
  <message>
   <source>Set the unit</source>
   <translation>设置单位</translation>
  </message>
  <message>
   <source>The unit of the target, which is shown with the predictions and their errors.</source>
   <translation>目标的单位，会随预测值及其误差一起显示。</translation>
  </message>
  <message>
   <source>“{target}” is a number, so TriCover predicts it rather than choosing an action. A prediction is judged by its squared error: too high and too low count alike. Give the target's unit if you like, and run the study.</source>
   <translation>“{target}”是数值，因此 TriCover 会预测它，而不是选择行动。预测按平方误差评判：偏高与偏低同等看待。可按需填写目标的单位，然后运行研究。</translation>
  </message>
  <message>
   <source>A numeric target has no loss matrix</source>
   <translation>数值目标没有损失矩阵</translation>
  </message>
  <message>
   <source>The target is being read.</source>
   <translation>正在读取目标。</translation>
  </message>
  <message>
   <source>{problem} Choose the target in the Data step first.</source>
   <translation>{problem}请先在“数据”步骤中选择目标。</translation>
  </message>
  <message>
   <source>Load a loss file for this target, or reset the costs.</source>
   <translation>请载入适用于此目标的损失文件，或重置成本。</translation>
  </message>
  <message>
   <source>TriCover did not close properly. Your unsaved work on {file} was kept.</source>
   <translation>TriCover 上次未正常关闭。您在 {file} 上未保存的工作已保留。</translation>
  </message>
  <message>
   <source>Permanently discard the unsaved work on {file}?</source>
   <translation>要永久丢弃 {file} 上未保存的工作吗？</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Later</source>
   <translation>稍后</translation>
  </message>
  <message>
   <source>Run without the suspect columns</source>
   <translation>去掉可疑的列再运行</translation>
  </message>
  <message>
   <source>Use random folds instead</source>
   <translation>改用随机分折</translation>
  </message>
  <message>
   <source>Go back to the automatic split</source>
   <translation>恢复自动划分</translation>
  </message>
  <message>
   <source>Change suggested by the answer</source>
   <translation>结论建议的更改</translation>
  </message>
  <message>
   <source>Ignores the columns that nearly give the target away, and runs the study again.</source>
   <translation>忽略几乎泄露目标的列，并重新运行研究。</translation>
  </message>
  <message>
   <source>Do this only if the rows are independent. Otherwise the figures will look better than they are.</source>
   <translation>仅当各行相互独立时才这样做，否则结果会显得比实际更好。</translation>
  </message>
  <message>
   <source>The automatic split keeps related rows together, or in time order, if the data need that.</source>
   <translation>在数据需要时，自动划分会让相关的行留在一起，或保持时间顺序。</translation>
  </message>
  <message>
   <source>Remove your decision on the selected case, or else your last one. The key is Backspace.</source>
   <translation>撤回您对所选样本的决定；若没有，则撤回上一个决定。快捷键为退格键。</translation>
  </message>
  <message>
   <source>Choose “{action}” for the selected case, and go to the next. The key is {key}.</source>
   <translation>为所选样本选择“{action}”，并转到下一个。快捷键为 {key}。</translation>
  </message>
  <message>
   <source>List the actions. Typing the first letters of one finds it. The key is 1.</source>
   <translation>列出各个行动。输入开头的字母即可查找。快捷键为 1。</translation>
  </message>
  <message>
   <source>Take back</source>
   <translation>撤回</translation>
  </message>
  <message>
   <source>Reviewer</source>
   <translation>复核人</translation>
  </message>
  <message>
   <source>This name is saved with each of your decisions.</source>
   <translation>这个名字会随您的每个决定一起保存。</translation>
  </message>
  <message>
   <source>1  Choose an action</source>
   <translation>1  选择行动</translation>
  </message>
  <message>
   <source>A note on this case (optional)</source>
   <translation>此样本的备注（可选）</translation>
  </message>
  <message>
   <source>Type the note first, since choosing an action moves on to the next case.</source>
   <translation>请先输入备注，因为选择行动后会转到下一个样本。</translation>
  </message>
  <message>
   <source>The most cases to review: a share, such as 10%, or a count for each file, such as 200.</source>
   <translation>最多复核多少样本：比例（如 10%），或每个文件的个数（如 200）。</translation>
  </message>
  <message>
   <source>The share of the reviews in which the person takes a wrong action, such as 5%.</source>
   <translation>复核人员采取了错误行动的复核所占的比例，例如 5%。</translation>
  </message>
  <message>
   <source>Let a person review unsure cases</source>
   <translation>让人工复核没有把握的样本</translation>
  </message>
  <message>
   <source>A review is one more action, with its own row of costs. It is also called deferring.</source>
   <translation>复核也是一个行动，有自己的一行成本。它也称为延迟决策。</translation>
  </message>
  <message>
   <source>This matches {count:,} of the rows, but earlier rules take {taken:,} of those.</source>
   <translation>有 {count:,} 行符合此条件，但其中 {taken:,} 行已由前面的规则决定。</translation>
  </message>
  <message>
   <source>Compare a column with a value. To require several conditions, put semicolons between them: grade &gt;= D; income &lt; 20000.</source>
   <translation>将某一列与一个值比较。若要同时满足多个条件，请用分号隔开：grade &gt;= D; income &lt; 20000。</translation>
  </message>
  <message>
   <source>This matches {count:,} of the rows.</source>
   <translation>有 {count:,} 行符合此条件。</translation>
  </message>
  <message>
   <source>The action for the cases that meet none of the conditions.</source>
   <translation>对不满足任何条件的样本采取的行动。</translation>
  </message>
  <message>
   <source>Condition</source>
   <translation>条件</translation>
  </message>
  <message>
   <source>Such as {example}</source>
   <translation>如 {example}</translation>
  </message>
  <message>
   <source>then</source>
   <translation>则</translation>
  </message>
  <message>
   <source>Remove this rule</source>
   <translation>移除此规则</translation>
  </message>
  <message>
   <source>The action for the cases that meet the condition.</source>
   <translation>对满足条件的样本采取的行动。</translation>
  </message>
  <message>
   <source>Else if</source>
   <translation>否则若</translation>
  </message>
  <message>
   <source>If</source>
   <translation>若</translation>
  </message>
  <message>
   <source>Otherwise</source>
   <translation>其余</translation>
  </message>
  <message>
   <source>Choose one action for all, a rule of your own, or a column whose values are the actions.</source>
   <translation>可选择对所有样本采取同一行动、自行描述规则，或选择取值为各行动的列。</translation>
  </message>
  <message>
   <source>A rule that I describe here</source>
   <translation>在此描述规则</translation>
  </message>
  <message>
   <source>No rule to compare with</source>
   <translation>没有可比较的规则</translation>
  </message>
  <message>
   <source>“{action}” for every case</source>
   <translation>对所有样本都选择“{action}”</translation>
  </message>
  <message>
   <source>The decisions recorded in “{name}”</source>
   <translation>“{name}”中记录的决策</translation>
  </message>
  <message>
   <source>Today's rule (optional)</source>
   <translation>现行规则（可选）</translation>
  </message>
  <message>
   <source>Say how you decide now, to see what the model saves.</source>
   <translation>说明您现在如何决策，即可看到模型能节省多少。</translation>
  </message>
  <message>
   <source>Overrides (optional)</source>
   <translation>强制规则（可选）</translation>
  </message>
  <message>
   <source>These cases get an action whatever the model says.</source>
   <translation>无论模型怎么说，这些样本都得到指定的行动。</translation>
  </message>
  <message>
   <source>Show or hide these settings.</source>
   <translation>显示或隐藏这些设置。</translation>
  </message>
  <message>
   <source>Open a table of past cases, or a project that you have saved (Ctrl+O).</source>
   <translation>打开历史样本表，或您保存过的项目（Ctrl+O）。</translation>
  </message>
  <message>
   <source>1. Data: open a table of past cases whose outcome you know.</source>
   <translation>1. 数据：打开一张结果已知的历史样本表。</translation>
  </message>
  <message>
   <source>2. Costs: say what each kind of mistake costs.</source>
   <translation>2. 成本：说明每种错误的成本。</translation>
  </message>
  <message>
   <source>3. Results: see what to do, and what that saves.</source>
   <translation>3. 结果：查看该怎么做，以及能节省多少。</translation>
  </message>
  <message>
   <source>4. Use: decide new cases, and review the uncertain ones.</source>
   <translation>4. 使用：为新样本做决策，并复核不确定的样本。</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <source>You can also drop a CSV file, an Excel file or a TriCover project here.</source>
   <translation>也可以把 CSV 文件、Excel 文件或 TriCover 项目拖放到这里。</translation>
  </message>
  <message>
   <source>Or try an example</source>
   <translation>或试用示例</translation>
  </message>
  <message>
   <source>{confirmation} Edit &gt; Undo takes that back.</source>
   <translation>{confirmation}可用“编辑 &gt; 撤销”恢复。</translation>
  </message>
  <message>
   <source>Follow this suggestion.</source>
   <translation>采纳此建议。</translation>
  </message>
  <message>
   <source>Show all {count:,}…</source>
   <translation>显示全部 {count:,} 条…</translation>
  </message>
  <message>
   <source>The columns are being checked. You need not wait for that.</source>
   <translation>正在检查各列，您不必等待。</translation>
  </message>
  <message>
   <source>Check each highlighted warning before you run. The other suggestions are optional.</source>
   <translation>运行之前，请核查每条突出显示的警告。其余建议是可选的。</translation>
  </message>
  <message>
   <source>Suggestions are optional, and Undo takes any of them back.</source>
   <translation>建议可以不采纳，采纳后也都可以撤销。</translation>
  </message>
  <message>
   <source>Nothing in the data needs your attention. Go on to the costs.</source>
   <translation>数据中没有需要注意的问题。请继续设置成本。</translation>
  </message>
  <message>
   <source>The target is {classes}.</source>
   <translation>目标的取值：{classes}。</translation>
  </message>
  <message>
   <source>The target is the outcome: it is known for these past cases, and will be predicted for new ones.</source>
   <translation>目标就是结果：这些历史样本的结果已知，新样本的结果有待预测。</translation>
  </message>
  <message>
   <source>The target is a number, so its value will be estimated (regression).</source>
   <translation>目标是数值，因此将估计它的值（回归）。</translation>
  </message>
  <message>
   <source>The target has {count} classes, with {least:,} to {most:,} rows each.</source>
   <translation>目标有 {count} 个类别，每类 {least:,} 至 {most:,} 行。</translation>
  </message>
  <message>
   <source>“{name}” in {rows:,} rows ({share:.1%})</source>
   <translation>“{name}”{rows:,} 行（{share:.1%}）</translation>
  </message>
  <message>
   <source>It is missing in {count:,} of the rows, which are left out.</source>
   <translation>有 {count:,} 行缺少目标值，这些行不参与。</translation>
  </message>
  <message>
   <source>Which column do you want to predict?</source>
   <translation>您想预测哪一列？</translation>
  </message>
  <message>
   <source>Read as</source>
   <translation>读取为</translation>
  </message>
  <message>
   <source>Whether the target holds classes, or a number to predict.</source>
   <translation>目标是类别，还是待预测的数值。</translation>
  </message>
  <message>
   <source>The results give the errors in this unit.</source>
   <translation>结果中的误差以此为单位。</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>A number (regression)</source>
   <translation>数值（回归）</translation>
  </message>
  <message>
   <source>“{name}” has no category “{cell}”.</source>
   <translation>“{name}”没有“{cell}”这个类别。</translation>
  </message>
  <message>
   <source>“{name}” needs a date, written like 2024-01-31.</source>
   <translation>“{name}”需要一个日期，写法如 2024-01-31。</translation>
  </message>
  <message>
   <source>“{name}” needs a number, and “{cell}” is not one.</source>
   <translation>“{name}”需要数字，而“{cell}”不是数字。</translation>
  </message>
  <message>
   <source>Each of these changes would alter the decision. Click one to try it.</source>
   <translation>以下每项改动都会改变决策。点击即可尝试。</translation>
  </message>
  <message>
   <source>(new category)</source>
   <translation>（新类别）</translation>
  </message>
  <message>
   <source>Find the other {count:,} by name.</source>
   <translation>其余 {count:,} 个请按名称查找。</translation>
  </message>
  <message>
   <source>Row {row:,} was never in a test fold, so it has no decision.</source>
   <translation>第 {row:,} 行从未进入测试折，因此没有决策。</translation>
  </message>
  <message>
   <source>Show the figures behind this decision.</source>
   <translation>显示此决策背后的数字。</translation>
  </message>
  <message>
   <source>Edit the values</source>
   <translation>修改取值</translation>
  </message>
  <message>
   <source>Change a value, and see whether the decision changes.</source>
   <translation>更改一个值，看看决策是否改变。</translation>
  </message>
  <message>
   <source>Undo my changes</source>
   <translation>撤销我的修改</translation>
  </message>
  <message>
   <source>Select a case to see the reasons for its decision.</source>
   <translation>选择一个样本，查看其决策的理由。</translation>
  </message>
  <message>
   <source>Why this decision</source>
   <translation>决策理由</translation>
  </message>
  <message>
   <source>Run a study to see its plots here.</source>
   <translation>运行研究后，图表将显示在此处。</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Save plot</source>
   <translation>保存图表</translation>
  </message>
  <message>
   <source>Export table</source>
   <translation>导出表格</translation>
  </message>
  <message>
   <source>Save plot…</source>
   <translation>保存图表…</translation>
  </message>
  <message>
   <source>Export the plotted data…</source>
   <translation>导出图表数据…</translation>
  </message>
  <message>
   <source>Copy plot</source>
   <translation>复制图表</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>缩小</translation>
  </message>
  <message>
   <source>Reset zoom</source>
   <translation>重置缩放</translation>
  </message>
  <message>
   <source>Save, copy or zoom the plot. Hold Ctrl and scroll to zoom, or hold Shift and drag to move.</source>
   <translation>保存、复制或缩放图表。按住 Ctrl 并滚动可缩放，按住 Shift 并拖动可平移。</translation>
  </message>
  <message>
   <source>The marker is the vertical line at the present K or cost ratio.</source>
   <translation>标记是位于当前 K 或成本比处的竖线。</translation>
  </message>
  <message>
   <source>No title</source>
   <translation>无标题</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>Leave this empty for a figure without a title.</source>
   <translation>留空则图中不显示标题。</translation>
  </message>
  <message>
   <source>Show the marker</source>
   <translation>显示标记</translation>
  </message>
  <message>
   <source>The text is 8 points high at any size.</source>
   <translation>无论尺寸多大，文字均为 8 磅。</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>and {count:,} more</source>
   <translation>另有 {count:,} 项</translation>
  </message>
  <message>
   <source>Change how the file is read, if the rows below look wrong.</source>
   <translation>如果下面的数据行看起来不对，请更改文件的读取方式。</translation>
  </message>
  <message>
   <source>Suggestions or column settings</source>
   <translation>建议或列设置</translation>
  </message>
  <message>
   <source>Suggestions</source>
   <translation>建议</translation>
  </message>
  <message>
   <source>Suggestions ({count:,})</source>
   <translation>建议（{count:,}）</translation>
  </message>
  <message>
   <source>Warnings about the data, and changes that may improve the model.</source>
   <translation>有关数据的警告，以及可能改进模型的更改。</translation>
  </message>
  <message>
   <source>How the model uses the selected column.</source>
   <translation>模型如何使用所选的列。</translation>
  </message>
  <message>
   <source>Choose a file of new cases. You can also drop it on the window.</source>
   <translation>选择一个包含新样本的文件。也可以把它拖放到窗口上。</translation>
  </message>
  <message>
   <source>You are trying “{model}”, which will decide the next cases.</source>
   <translation>正在试用“{model}”，接下来的样本将由它判定。</translation>
  </message>
  <message>
   <source>Type a case…</source>
   <translation>输入样本…</translation>
  </message>
  <message>
   <source>Decide one case from its values.</source>
   <translation>根据各项取值判定一个样本。</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>Set import options, or remove a decided file.</source>
   <translation>设置导入选项，或移除已判定的文件。</translation>
  </message>
  <message>
   <source>Decide a file with import options…</source>
   <translation>使用导入选项判定文件…</translation>
  </message>
  <message>
   <source>Remove this file from the project</source>
   <translation>从项目中移除此文件</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>The files and typed cases that were decided.</source>
   <translation>已判定的文件和手动输入的样本。</translation>
  </message>
  <message>
   <source>Decide a file</source>
   <translation>判定文件</translation>
  </message>
  <message>
   <source>Model (candidate waiting)</source>
   <translation>模型（有候选模型）</translation>
  </message>
  <message>
   <source>It needs the same columns as your data, without the target. Each row gets an action and reasons.</source>
   <translation>它需要与您的数据相同的列，不必包含目标。每一行都会得到一个行动及其理由。</translation>
  </message>
  <message>
   <source>Press Run first. The model then decides new cases here.</source>
   <translation>请先点击“运行”，之后模型就能在这里判定新样本。</translation>
  </message>
  <message>
   <source>Remove {file} with its reviews?</source>
   <translation>要移除 {file} 及其复核记录吗？</translation>
  </message>
  <message>
   <source>Each case's decision and reason. Review cases and export them.</source>
   <translation>每个样本的决策和理由。可在此复核并导出。</translation>
  </message>
  <message>
   <source>Outcomes and health</source>
   <translation>实际结果与健康状况</translation>
  </message>
  <message>
   <source>Add what really happened, and see what has changed.</source>
   <translation>添加实际结果，并查看发生了哪些变化。</translation>
  </message>
  <message>
   <source>Compare the decided files, month by month.</source>
   <translation>逐月比较已判定的文件。</translation>
  </message>
  <message>
   <source>Update the live model, switch to another, or hand it over.</source>
   <translation>更新在用模型、切换到其他模型，或交付模型。</translation>
  </message>
  <message>
   <source>Drop a file of new cases here</source>
   <translation>将包含新样本的文件拖放到这里</translation>
  </message>
  <message>
   <source>There is no model yet</source>
   <translation>还没有模型</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>No font is installed.</source>
   <translation>未安装任何字体。</translation>
  </message>
  <message>
   <source>Its offscreen plug-in is missing or damaged.</source>
   <translation>其 offscreen 插件缺失或已损坏。</translation>
  </message>
  <message>
   <source>The shortcut could not be added: {reason}</source>
   <translation>无法添加快捷方式：{reason}</translation>
  </message>
  <message>
   <source>Make decisions whose mistakes have unequal costs</source>
   <translation>在错误成本不等时做出决策</translation>
  </message>
  <message>
   <source>“{path}” is another copy of TriCover. Remove it first.</source>
   <translation>“{path}”是 TriCover 的另一个副本。请先将其移除。</translation>
  </message>
  <message>
   <source>Check the target in Data and the amounts in Costs, and then press Run. This page will say what to do, and what that saves.</source>
   <translation>请检查“数据”中的目标和“成本”中的金额，然后点击“运行”。本页会告诉您该怎么做，以及能节省多少。</translation>
  </message>
  <message>
   <source>To choose the methods or how they are tested, open Compare. The defaults suit most tables.</source>
   <translation>要选择方法或检验方式，请打开“比较”。默认设置适用于大多数表格。</translation>
  </message>
  <message>
   <source>If a column is known only after the decision, ignore it in Data and run again.</source>
   <translation>如果某列在决策之后才能得知，请在“数据”中忽略它并重新运行。</translation>
  </message>
  <message>
   <source>This answer is for the recommended method. The decisions under Look closer and in the other tabs are those of “{method}”, which is selected above.</source>
   <translation>此结论针对推荐的方法。“深入查看”和其他标签页中的决策来自上方选中的“{method}”。</translation>
  </message>
  <message>
   <source>Look closer</source>
   <translation>深入查看</translation>
  </message>
  <message>
   <source>Run the study to get your answer.</source>
   <translation>运行研究即可得到结论。</translation>
  </message>
  <message>
   <source>Choose the evidence to show below.</source>
   <translation>选择要在下方显示的依据。</translation>
  </message>
  <message>
   <source>What the figures assume</source>
   <translation>这些数值的前提</translation>
  </message>
  <message>
   <source>This is being worked out…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>Type text to search for, or a condition with =, !=, &lt;, &lt;=, &gt; or &gt;=. Separate conditions with “;”.</source>
   <translation>输入要搜索的文本，或使用 =、!=、&lt;、&lt;=、&gt; 或 &gt;= 的条件。多个条件用“;”分隔。</translation>
  </message>
  <message>
   <source>Showing {shown:,} of the {cases:,} tested cases.</source>
   <translation>正在显示所测 {cases:,} 个样本中的 {shown:,} 个。</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>筛选</translation>
  </message>
  <message>
   <source>Export table…</source>
   <translation>导出表格…</translation>
  </message>
  <message>
   <source>Save the listed cases to a file.</source>
   <translation>将列出的样本保存到文件。</translation>
  </message>
  <message>
   <source>All cases</source>
   <translation>全部样本</translation>
  </message>
  <message>
   <source>Selected cases</source>
   <translation>所选样本</translation>
  </message>
  <message>
   <source>Choose which cases to list.</source>
   <translation>选择要列出哪些样本。</translation>
  </message>
  <message>
   <source>Search, or filter with a condition such as age &gt; 40</source>
   <translation>搜索，或用条件筛选，如 age &gt; 40</translation>
  </message>
  <message>
   <source>Press Run to see the decision for each case.</source>
   <translation>点击“运行”即可查看每个样本的决策。</translation>
  </message>
  <message>
   <source>You have selected {count:,}.</source>
   <translation>已选中 {count:,} 个。</translation>
  </message>
  <message>
   <source>Click a case to see why it was decided that way.</source>
   <translation>点击一个样本，查看如此决策的原因。</translation>
  </message>
  <message>
   <source>Choose what to compare.</source>
   <translation>选择要比较的内容。</translation>
  </message>
  <message>
   <source>Press Run to compare the methods. To choose them, or how they are tested, use the settings.</source>
   <translation>点击“运行”即可比较各方法。要选择方法或检验方式，请使用设置。</translation>
  </message>
  <message>
   <source>Settings of the comparison</source>
   <translation>比较设置</translation>
  </message>
  <message>
   <source>Earlier runs</source>
   <translation>以往的运行</translation>
  </message>
  <message>
   <source>Ranking of the methods</source>
   <translation>方法排名</translation>
  </message>
  <message>
   <source>Boundary cases only</source>
   <translation>仅边界域样本</translation>
  </message>
  <message>
   <source>At the best K</source>
   <translation>取最佳 K</translation>
  </message>
  <message>
   <source>Automatic K</source>
   <translation>自动选择 K</translation>
  </message>
  <message>
   <source>Compare the rules</source>
   <translation>比较各规则</translation>
  </message>
  <message>
   <source>The curve or comparison that is drawn.</source>
   <translation>要绘制的曲线或比较。</translation>
  </message>
  <message>
   <source>The three radius rules</source>
   <translation>三种半径规则</translation>
  </message>
  <message>
   <source>Change the cost ratio</source>
   <translation>更改成本比</translation>
  </message>
  <message>
   <source>As in the paper, count only the cases that the covers leave undecided.</source>
   <translation>与论文一样，只统计覆盖未能判定的样本。</translation>
  </message>
  <message>
   <source>As in the paper, K is picked on the held-out loss, so the result is optimistic.</source>
   <translation>与论文一样，按留出损失选择 K，因此结果偏乐观。</translation>
  </message>
  <message>
   <source>Build the covers under each radius rule, on the same folds.</source>
   <translation>在相同的折上，按每种半径规则分别构建覆盖。</translation>
  </message>
  <message>
   <source>Press “Compare the rules” to build the covers under each rule, on the same folds.</source>
   <translation>点击“比较各规则”，在相同的分折上按每种规则构造覆盖。</translation>
  </message>
  <message>
   <source>Drag the marker, or use the arrow keys, to change the setting.</source>
   <translation>拖动标记或使用方向键即可更改设置。</translation>
  </message>
  <message>
   <source>Add what really happened, or reviewers' decisions, from a file with the same identifier.</source>
   <translation>从具有相同标识符的文件中添加实际结果或复核人的决定。</translation>
  </message>
  <message>
   <source>Save this page as a web page, a PDF or a workbook.</source>
   <translation>将本页保存为网页、PDF 或工作簿。</translation>
  </message>
  <message>
   <source>Count this share of wrong reviews in the costs. Undo takes it back.</source>
   <translation>在成本中计入这一复核错误比例。可以撤销。</translation>
  </message>
  <message>
   <source>This file has no outcomes yet. Add them when they arrive, to see what the decisions really cost.</source>
   <translation>此文件还没有实际结果。得到结果后请添加，即可看到这些决策的实际成本。</translation>
  </message>
  <message>
   <source>Add outcomes…</source>
   <translation>添加实际结果…</translation>
  </message>
  <message>
   <source>Export health report…</source>
   <translation>导出健康报告…</translation>
  </message>
  <message>
   <source>Click a column in the table to see how it has changed.</source>
   <translation>点击表中的某一列名，查看它如何变化。</translation>
  </message>
  <message>
   <source>Use {rate} as the reviewer error</source>
   <translation>将 {rate} 用作复核错误率</translation>
  </message>
  <message>
   <source>To let the model learn from this change, update it on the Model tab.</source>
   <translation>要让模型学习这一变化，请在“模型”选项卡中更新它。</translation>
  </message>
  <message>
   <source>Next link</source>
   <translation>下一条连接</translation>
  </message>
  <message>
   <source>Export rows</source>
   <translation>导出行</translation>
  </message>
  <message>
   <source>The rows kept…</source>
   <translation>保留的行…</translation>
  </message>
  <message>
   <source>The rows removed…</source>
   <translation>移除的行…</translation>
  </message>
  <message>
   <source>The step of the cleaning that is drawn.</source>
   <translation>要绘制的清洗步骤。</translation>
  </message>
  <message>
   <source>To compare the losses, include a nearest-neighbour method under Compare.</source>
   <translation>要比较损失，请在“比较”中加入一种最近邻方法。</translation>
  </message>
  <message>
   <source>Zoom in on each link in turn, then out again.</source>
   <translation>依次放大每条连接，最后回到全图。</translation>
  </message>
  <message>
   <source>Save the rows that cleaning kept, or those that it removed.</source>
   <translation>保存清洗保留的行，或它移除的行。</translation>
  </message>
  <message>
   <source>X axis</source>
   <translation>X 轴</translation>
  </message>
  <message>
   <source>The column along the horizontal axis.</source>
   <translation>横轴上的列。</translation>
  </message>
  <message>
   <source>Y axis</source>
   <translation>Y 轴</translation>
  </message>
  <message>
   <source>The column along the vertical axis.</source>
   <translation>纵轴上的列。</translation>
  </message>
  <message>
   <source>Dots</source>
   <translation>圆点</translation>
  </message>
  <message>
   <source>What the colour of each row's dot shows.</source>
   <translation>每一行的点的颜色表示什么。</translation>
  </message>
  <message>
   <source>The class whose probability or margin is shown.</source>
   <translation>显示其概率或间隔的类别。</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Shade each point by what the method would decide there.</source>
   <translation>按该方法在每个位置会作出的决策着色。</translation>
  </message>
  <message>
   <source>Shade each point by the probability of a class.</source>
   <translation>按某个类别在每个位置的概率着色。</translation>
  </message>
  <message>
   <source>Show the covers, each class's region, and the boundary region that they leave undecided.</source>
   <translation>显示覆盖、各类别的区域，以及它们未能判定的边界域。</translation>
  </message>
  <message>
   <source>Place each held-out case by its distance outside the covers of each class.</source>
   <translation>按每个留出样本在各类别覆盖之外的距离来放置它。</translation>
  </message>
  <message>
   <source>Show the Tomek links of each round, the rows kept, and the loss before and after cleaning.</source>
   <translation>显示每一轮的托梅克连接、保留的行，以及清洗前后的损失。</translation>
  </message>
  <message>
   <source>Predictions</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Or double-click the Map. Then drag the point, or move it with the arrow keys.</source>
   <translation>也可以双击分布图。然后拖动该点，或用方向键移动它。</translation>
  </message>
  <message>
   <source>Shade the Map for this case's values in the other columns, in place of typical values.</source>
   <translation>按这个样本在其他列上的取值（而不是典型值）为分布图着色。</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>决策依据</translation>
  </message>
  <message>
   <source>Place a point</source>
   <translation>放置一个点</translation>
  </message>
  <message>
   <source>Shade for this case</source>
   <translation>按这个样本着色</translation>
  </message>
  <message>
   <source>Change the settings, and watch the map follow.</source>
   <translation>更改设置，分布图会随之更新。</translation>
  </message>
  <message>
   <source>See why the selected case got its decision.</source>
   <translation>查看所选样本得到该决策的原因。</translation>
  </message>
  <message>
   <source>One case</source>
   <translation>单个样本</translation>
  </message>
  <message>
   <source>Click a dot to see its reasons.</source>
   <translation>点击一个点，查看其决策依据。</translation>
  </message>
  <message>
   <source>Let the chosen model decide new cases from now on.</source>
   <translation>从现在起由所选模型判定新样本。</translation>
  </message>
  <message>
   <source>The exported model decides new cases without this project. The scorecard is a simpler model, which a database can run as SQL, or a person can add up from a points table.</source>
   <translation>导出的模型无需本项目即可判定新样本。评分卡是一个更简单的模型，数据库可以用 SQL 运行它，人也可以按分值表累加。</translation>
  </message>
  <message>
   <source>Let the model that was live before decide new cases again.</source>
   <translation>重新由之前的在用模型判定新样本。</translation>
  </message>
  <message>
   <source>Let the candidate decide new cases from now on. You can go back later.</source>
   <translation>从现在起由候选模型判定新样本。以后可以退回。</translation>
  </message>
  <message>
   <source>Add new cases with outcomes to the training rows, and run the study again.</source>
   <translation>将带有实际结果的新样本加入训练行，并重新运行研究。</translation>
  </message>
  <message>
   <source>Save the model in a file that TriCover, its commands and Python can use.</source>
   <translation>将模型保存为 TriCover、其命令和 Python 都能使用的文件。</translation>
  </message>
  <message>
   <source>Save the scorecard as an SQL query, or as a points table.</source>
   <translation>将评分卡保存为 SQL 查询或分值表。</translation>
  </message>
  <message>
   <source>Choose a model here, and then decide a file to see what it would do.</source>
   <translation>在这里选择一个模型，然后判定一个文件，看看它会怎么做。</translation>
  </message>
  <message>
   <source>The model that decides the next file or typed case.</source>
   <translation>用于判定下一个文件或手动输入样本的模型。</translation>
  </message>
  <message>
   <source>Update the model with new outcomes</source>
   <translation>用新的实际结果更新模型</translation>
  </message>
  <message>
   <source>Hand the model over</source>
   <translation>交付模型</translation>
  </message>
  <message>
   <source>A candidate is waiting</source>
   <translation>有一个候选模型待处理</translation>
  </message>
  <message>
   <source>Try another model</source>
   <translation>试用其他模型</translation>
  </message>
  <message>
   <source>Restore its settings</source>
   <translation>恢复其设置</translation>
  </message>
  <message>
   <source>Go back to the settings of the selected run.</source>
   <translation>恢复所选运行的设置。</translation>
  </message>
  <message>
   <source>Compare with</source>
   <translation>比较对象</translation>
  </message>
  <message>
   <source>The run to compare the selected run with.</source>
   <translation>用来与所选运行比较的运行。</translation>
  </message>
  <message>
   <source>Run {number}</source>
   <translation>第 {number} 次运行</translation>
  </message>
  <message>
   <source>Each run is listed here. Change a setting and run again, to see whether the change helped.</source>
   <translation>每次运行都会列在此处。更改设置后再次运行，即可查看更改是否有效。</translation>
  </message>
  <message>
   <source>Restore run {number}</source>
   <translation>恢复第 {number} 次运行</translation>
  </message>
  <message>
   <source>Decide one case</source>
   <translation>判定单个样本</translation>
  </message>
  <message>
   <source>Type the values as they would appear in a file. An empty field counts as missing.</source>
   <translation>请按文件中的写法输入各项取值。留空视为缺失。</translation>
  </message>
  <message>
   <source>Decide these cases under the present costs and rules. Reviews and outcomes are kept.</source>
   <translation>按当前的成本和规则判定这些样本。复核记录和实际结果会保留。</translation>
  </message>
  <message>
   <source>Save the listed cases with their decisions, reasons and reviews, as CSV or for Excel.</source>
   <translation>将列出的样本连同其决策、理由和复核记录保存为 CSV 或 Excel 文件。</translation>
  </message>
  <message>
   <source>Decide again</source>
   <translation>重新判定</translation>
  </message>
  <message>
   <source>Export decisions…</source>
   <translation>导出决策…</translation>
  </message>
  <message>
   <source>Take back my last decision</source>
   <translation>撤回我的上一个决定</translation>
  </message>
  <message>
   <source>List all cases, or only those with one action.</source>
   <translation>列出所有样本，或只列出得到某个行动的样本。</translation>
  </message>
  <message>
   <source>The costs or rules have changed since these cases were decided.</source>
   <translation>判定这些样本之后，成本或规则已经改变。</translation>
  </message>
  <message>
   <source>Export decisions</source>
   <translation>导出决策</translation>
  </message>
  <message>
   <source>Reviews done: {done:,} of {count:,}.</source>
   <translation>已完成复核：{done:,} / {count:,}。</translation>
  </message>
  <message>
   <source>Click an action, or press its number.</source>
   <translation>点击一个行动，或按下它的数字键。</translation>
  </message>
  <message>
   <source>Select a case to see its reasons, or to decide it yourself.</source>
   <translation>选择一个样本，即可查看理由或自行决定。</translation>
  </message>
  <message>
   <source>Export this list…</source>
   <translation>导出此列表…</translation>
  </message>
  <message>
   <source>Automatic means min-max scaling, equal distances between levels and a weight of 1. A long tail is scaled partly by rank. The recommended method may learn better values.</source>
   <translation>“自动”指最小-最大缩放、各取值之间距离相等、权重为 1。长尾部分按秩缩放。推荐的方法可能会学到更好的值。</translation>
  </message>
  <message>
   <source>An uninformative column shows no relation to the target. A redundant one is related to it, but adds nothing beyond the other columns.</source>
   <translation>无信息的列与目标看不出关系。冗余的列与目标有关，但在其他列之外没有提供更多信息。</translation>
  </message>
  <message>
   <source>Splits the rows</source>
   <translation>用于划分数据</translation>
  </message>
  <message>
   <source>Ignored</source>
   <translation>忽略</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>不参与</translation>
  </message>
  <message>
   <source>Protected</source>
   <translation>受保护</translation>
  </message>
  <message>
   <source>Min-max</source>
   <translation>最小-最大</translation>
  </message>
  <message>
   <source>Z-score</source>
   <translation>Z 分数</translation>
  </message>
  <message>
   <source>Robust</source>
   <translation>稳健</translation>
  </message>
  <message>
   <source>Rank</source>
   <translation>按排名</translation>
  </message>
  <message>
   <source>Unscaled</source>
   <translation>不缩放</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>等距</translation>
  </message>
  <message>
   <source>Ordered</source>
   <translation>有序</translation>
  </message>
  <message>
   <source>Cyclic</source>
   <translation>循环</translation>
  </message>
  <message>
   <source>Learned</source>
   <translation>由数据学得</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>自定义</translation>
  </message>
  <message>
   <source>Month</source>
   <translation>月份</translation>
  </message>
  <message>
   <source>Weekday</source>
   <translation>星期</translation>
  </message>
  <message>
   <source>Hour</source>
   <translation>小时</translation>
  </message>
  <message>
   <source>Scaling or table</source>
   <translation>缩放或距离表</translation>
  </message>
  <message>
   <source>Not used</source>
   <translation>未使用</translation>
  </message>
  <message>
   <source>Uninformative</source>
   <translation>无信息</translation>
  </message>
  <message>
   <source>Redundant</source>
   <translation>冗余</translation>
  </message>
  <message>
   <source>Possible leakage</source>
   <translation>可能泄露</translation>
  </message>
  <message>
   <source>{count:,} levels</source>
   <translation>{count:,} 种取值</translation>
  </message>
  <message>
   <source>Useful date parts</source>
   <translation>有用的日期部分</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>Min-max and rank</source>
   <translation>最小-最大与排名</translation>
  </message>
  <message>
   <source>A predictor is a column that the model learns from. Automatic leaves out identifiers and names. A protected column, such as sex, is hidden from the model, and the results are checked for each of its groups.</source>
   <translation>预测变量是模型据以学习的列。“自动”会排除标识符和姓名。受保护的列（如性别）对模型隐藏，并会按其中的每个群体检查结果。</translation>
  </message>
  <message>
   <source>Values are scaled from 0 to 1, and partly by rank if they have a long tail.</source>
   <translation>数值缩放到 0 至 1；如有长尾，则部分按秩缩放。</translation>
  </message>
  <message>
   <source>The smallest value becomes 0, and the largest becomes 1.</source>
   <translation>最小值变为 0，最大值变为 1。</translation>
  </message>
  <message>
   <source>Differences are measured in standard deviations.</source>
   <translation>差异以标准差为单位来衡量。</translation>
  </message>
  <message>
   <source>Differences are measured in interquartile ranges, which outliers hardly affect.</source>
   <translation>差异以四分位距为单位来衡量，几乎不受异常值影响。</translation>
  </message>
  <message>
   <source>Only the order of the values counts.</source>
   <translation>只考虑数值的先后顺序。</translation>
  </message>
  <message>
   <source>Values keep their own unit, so large numbers dominate the distance.</source>
   <translation>数值保持原有单位，因此大的数字会主导距离。</translation>
  </message>
  <message>
   <source>Levels are equally far apart, unless the file orders them. Some methods learn better distances.</source>
   <translation>除非文件给出了顺序，各取值之间的距离都相等。有些方法会学到更好的距离。</translation>
  </message>
  <message>
   <source>Any two different levels are 1 apart.</source>
   <translation>任意两个不同取值的距离均为 1。</translation>
  </message>
  <message>
   <source>The levels lie on a line, so adjacent levels are the most alike.</source>
   <translation>各取值排在一条直线上，因此相邻的取值最相似。</translation>
  </message>
  <message>
   <source>The levels lie on a circle, so the last is next to the first.</source>
   <translation>各取值排在一个圆上，因此最后一个与第一个相邻。</translation>
  </message>
  <message>
   <source>Levels with similar outcomes lie close together. Each fold learns its own distances.</source>
   <translation>结果相似的取值彼此靠近。每一折各自学习距离。</translation>
  </message>
  <message>
   <source>You type the distance between every two levels. Distances are symmetric.</source>
   <translation>由您输入每两个取值之间的距离。距离是对称的。</translation>
  </message>
  <message>
   <source>The model tries these parts of the date, and keeps those that help to predict later rows: {parts}.</source>
   <translation>模型会尝试日期的这些部分，并保留有助于预测较晚数据行的部分：{parts}。</translation>
  </message>
  <message>
   <source>Its min-max scale runs from {low:,.10g} to {high:,.10g}.</source>
   <translation>它的最小-最大缩放范围是 {low:,.10g} 至 {high:,.10g}。</translation>
  </message>
  <message>
   <source>The scale leaves out outliers such as {value:,.10g} ({count:,} in all).</source>
   <translation>缩放范围不含 {value:,.10g} 这样的异常值（共 {count:,} 个）。</translation>
  </message>
  <message>
   <source>These numbers are read as codes, because their order says little about the target.</source>
   <translation>这些数字被当作编码，因为它们的大小顺序与目标关系不大。</translation>
  </message>
  <message>
   <source>This column counts time, so later cases may lie beyond its range.</source>
   <translation>这一列在计量时间，因此以后的样本可能超出它的范围。</translation>
  </message>
  <message>
   <source>Day of the year</source>
   <translation>一年中的第几天</translation>
  </message>
  <message>
   <source>Elapsed time</source>
   <translation>经过的时间</translation>
  </message>
  <message>
   <source>This column is the target.</source>
   <translation>这一列是目标。</translation>
  </message>
  <message>
   <source>This column only splits the rows for testing. No model sees it.</source>
   <translation>这一列只用于划分测试数据，任何模型都看不到它。</translation>
  </message>
  <message>
   <source>You chose to ignore this column.</source>
   <translation>您选择了忽略这一列。</translation>
  </message>
  <message>
   <source>This column is left out, because it looks like identifiers, names, addresses or ambiguous dates. To use it anyway, make it a predictor.</source>
   <translation>这一列不参与，因为它看起来像标识符、姓名、地址或有歧义的日期。如果仍要使用，请将它设为预测变量。</translation>
  </message>
  <message>
   <source>This column holds today's decisions, which the results are compared with. No model sees it.</source>
   <translation>这一列是现行决策，结果将与它比较。任何模型都看不到它。</translation>
  </message>
  <message>
   <source>This column is protected. No model sees it, and the results are given for each group in it.</source>
   <translation>这一列受保护。任何模型都看不到它，结果会按其中的每个群体分别给出。</translation>
  </message>
  <message>
   <source>It has the same value in every row, so it plays no part.</source>
   <translation>它在每一行的值都相同，因此不起作用。</translation>
  </message>
  <message>
   <source>This is free text. The model learns which words predict the target, and which texts are alike. After a run, the most predictive words are shown here.</source>
   <translation>这是自由文本。模型会学习哪些词能预测目标，以及哪些文本彼此相似。运行之后，这里会显示最有预测力的词。</translation>
  </message>
  <message>
   <source>It has a long tail, so it is scaled partly by rank.</source>
   <translation>它有长尾，因此部分按秩缩放。</translation>
  </message>
  <message>
   <source>“{name}” has {share} of the influence on the predictions.</source>
   <translation>“{name}”对预测的影响占 {share}。</translation>
  </message>
  <message>
   <source>“{name}” accounts for {share} of what predicts the target.</source>
   <translation>在能预测目标的信息中，“{name}”占 {share}。</translation>
  </message>
  <message>
   <source>In these columns, larger values clearly move the prediction one way: {directions}. Should every case follow these directions?</source>
   <translation>在这些列中，数值越大，预测明显朝一个方向变化：{directions}。要让每个样本都遵循这些方向吗？</translation>
  </message>
  <message>
   <source>toward “{name}”</source>
   <translation>趋向“{name}”</translation>
  </message>
  <message>
   <source>toward higher</source>
   <translation>趋向更高</translation>
  </message>
  <message>
   <source>toward lower</source>
   <translation>趋向更低</translation>
  </message>
  <message>
   <source>Action {number}</source>
   <translation>行动 {number}</translation>
  </message>
  <message>
   <source>Give each action a name of its own. The name “defer” is reserved for review.</source>
   <translation>请为每个行动起一个不同的名称。名称“defer”保留给复核。</translation>
  </message>
  <message>
   <source>Cut-offs differ from case to case. {case}: {sentences}</source>
   <translation>阈值因样本而异。{case}：{sentences}</translation>
  </message>
  <message>
   <source>{count:,} rows lack a value for a formula, so they use its median.</source>
   <translation>有 {count:,} 行缺少某个公式所需的值，因此使用该公式的中位数。</translation>
  </message>
  <message>
   <source>With these costs, a review never pays.</source>
   <translation>按这些成本，复核永远不划算。</translation>
  </message>
  <message>
   <source>These cut-offs keep “{method}” within the limits.</source>
   <translation>这些阈值使“{method}”不超过上限。</translation>
  </message>
  <message>
   <source>One row lacks a value for a formula, so it uses the formula's median.</source>
   <translation>有一行缺少某个公式所需的值，因此使用该公式的中位数。</translation>
  </message>
  <message>
   <source>An action has a limit, so the cut-offs are known only after the study has run.</source>
   <translation>某个行动设有上限，因此要运行研究后才能知道阈值。</translation>
  </message>
  <message>
   <source>A case gets “{action}” only if that is expected to save over {amount}.</source>
   <translation>只有预计节省超过 {amount} 的样本才得到“{action}”。</translation>
  </message>
  <message>
   <source>Today's rule chooses {shares} of the rows.</source>
   <translation>在这些行中，现行规则的选择为：{shares}。</translation>
  </message>
  <message>
   <source>The overrides decide {count:,} of the {rows:,} rows.</source>
   <translation>强制规则决定了 {rows:,} 行中的 {count:,} 行。</translation>
  </message>
  <message>
   <source>“{action}” for {share:.1%}</source>
   <translation>“{action}”占 {share:.1%}</translation>
  </message>
  <message>
   <source>Live: {model}</source>
   <translation>在用：{model}</translation>
  </message>
  <message>
   <source>{method} (recommended)</source>
   <translation>{method}（推荐）</translation>
  </message>
  <message>
   <source>Earlier: {model}</source>
   <translation>以前：{model}</translation>
  </message>
  <message>
   <source>Candidate: {model}</source>
   <translation>候选：{model}</translation>
  </message>
  <message>
   <source>The model has not learned from the outcomes in {files}. An update tests whether it gains from them.</source>
   <translation>模型尚未学习 {files} 中的实际结果。更新会检验它能否从中获益。</translation>
  </message>
  <message>
   <source>The live model is “{method}”.</source>
   <translation>在用模型是“{method}”。</translation>
  </message>
  <message>
   <source>{identity} It decides new cases until you replace it.</source>
   <translation>{identity}在您替换之前，由它判定新样本。</translation>
  </message>
  <message>
   <source>The recommended model is “{method}”.</source>
   <translation>推荐的模型是“{method}”。</translation>
  </message>
  <message>
   <source>The first model that decides a file becomes the live model, and stays so until you replace it.</source>
   <translation>第一个判定文件的模型会成为在用模型，直到您替换它为止。</translation>
  </message>
  <message>
   <source>No decided file has new outcomes. Add them when they arrive, or update from any file that has them.</source>
   <translation>已判定的文件都没有新的实际结果。得到结果后请添加，或用任何带有结果的文件来更新。</translation>
  </message>
  <message>
   <source>The data, costs or settings have changed since the live model was fitted. Results shows the candidate.</source>
   <translation>在用模型拟合之后，数据、成本或设置已经改变。“结果”显示的是候选模型。</translation>
  </message>
  <message>
   <source>Right and wrong decisions</source>
   <translation>正确与错误的决策</translation>
  </message>
  <message>
   <source>The influence of each column</source>
   <translation>各列的影响</translation>
  </message>
  <message>
   <source>Fairness to the protected groups</source>
   <translation>对受保护群体的公平性</translation>
  </message>
  <message>
   <source>ROC, precision, recall and gains</source>
   <translation>ROC、精确率、召回率与增益</translation>
  </message>
  <message>
   <source>The scorecard's points table</source>
   <translation>评分卡的分值表</translation>
  </message>
  <message>
   <source>Click a method to see its results in the other tabs.</source>
   <translation>点击一个方法，即可在其他标签页查看其结果。</translation>
  </message>
  <message>
   <source>The figures below are for {method}.</source>
   <translation>以下数值针对{method}。</translation>
  </message>
  <message>
   <source>No model was run, so no decision depends on the costs.</source>
   <translation>没有运行任何模型，因此没有决策取决于成本。</translation>
  </message>
  <message>
   <source>In all decided files together: {sentences}</source>
   <translation>所有已判定文件合计：{sentences}</translation>
  </message>
  <message>
   <source>“{name}” is now ignored.</source>
   <translation>已忽略“{name}”。</translation>
  </message>
  <message>
   <source>“{name}” almost gives the target away, which is a sign of leakage. If it is not yet known when you decide, ignore it, or the results will be too good to be true.</source>
   <translation>“{name}”几乎直接透露了目标，这是数据泄露的迹象。如果做决策时还不知道它，请忽略它，否则结果会好得不真实。</translation>
  </message>
  <message>
   <source>“{name}” is by far the strongest predictor. Is it already known when you decide? If it is recorded only afterwards, ignore it, or the results will be too good to be true.</source>
   <translation>“{name}”是遥遥领先的最强预测变量。做决策时已经知道它了吗？如果它是事后才记录的，请忽略它，否则结果会好得不真实。</translation>
  </message>
  <message>
   <source>Ignore this column</source>
   <translation>忽略这一列</translation>
  </message>
  <message>
   <source>“{name}” looks cyclic. Treat “{last}” as next to “{first}”?</source>
   <translation>“{name}”看起来是循环的。要把“{last}”视为与“{first}”相邻吗？</translation>
  </message>
  <message>
   <source>The levels of {names} now form a cycle.</source>
   <translation>{names}的取值现已按循环处理。</translation>
  </message>
  <message>
   <source>The levels of “{name}” look ordered: {levels}. Treat adjacent levels as more alike?</source>
   <translation>“{name}”的取值看起来是有序的：{levels}。要把相邻的取值视为更相似吗？</translation>
  </message>
  <message>
   <source>The levels of {names} are now ordered.</source>
   <translation>{names}的取值现已按有序处理。</translation>
  </message>
  <message>
   <source>The same goes for {names}.</source>
   <translation>{names}也是如此。</translation>
  </message>
  <message>
   <source>The next run will enforce these directions.</source>
   <translation>下次运行将强制遵循这些方向。</translation>
  </message>
  <message>
   <source>The next run will drop the unneeded columns.</source>
   <translation>下次运行将去掉不需要的列。</translation>
  </message>
  <message>
   <source>In “{name}”, {codes} may be a code for a missing value. So far, it counts as a number.</source>
   <translation>“{name}”中的{codes}可能是缺失值代码。目前它被当作普通数值。</translation>
  </message>
  <message>
   <source>In “{name}”, {codes} is now read as missing.</source>
   <translation>“{name}”中的{codes}现已按缺失值读取。</translation>
  </message>
  <message>
   <source>The numbers in “{name}” are read as codes, because their order says little about the target. Are they amounts or counts instead?</source>
   <translation>“{name}”中的数字被当作代码读取，因为其大小顺序与目标关系不大。它们其实是金额或计数吗？</translation>
  </message>
  <message>
   <source>“{name}” is now read as numbers.</source>
   <translation>“{name}”现在按数值读取。</translation>
  </message>
  <message>
   <source>Show the column</source>
   <translation>显示该列</translation>
  </message>
  <message>
   <source>Show the columns</source>
   <translation>显示这些列</translation>
  </message>
  <message>
   <source>Treat as a cycle</source>
   <translation>按循环处理</translation>
  </message>
  <message>
   <source>Treat as ordered</source>
   <translation>按有序处理</translation>
  </message>
  <message>
   <source>Enforce these directions</source>
   <translation>强制遵循这些方向</translation>
  </message>
  <message>
   <source>Treat as missing</source>
   <translation>按缺失处理</translation>
  </message>
  <message>
   <source>Treat as numbers</source>
   <translation>按数值处理</translation>
  </message>
  <message>
   <source>A table can be edited for 2 to {most} levels, but “{name}” has {count:,}.</source>
   <translation>只能编辑含 2 至 {most} 种取值的距离表，而“{name}”有 {count:,} 种。</translation>
  </message>
  <message>
   <source>{measure} is shown for each file as it really was, as the model expected it, and as it was in the study.</source>
   <translation>下面列出每个文件的{measure}：实际值、模型的预期值，以及研究中的值。</translation>
  </message>
  <message>
   <source>The largest significant drift among the columns that the decisions depend on.</source>
   <translation>决策所依赖的各列中，最大的显著漂移。</translation>
  </message>
  <message>
   <source>Per case, against today's rule, on the cases that have outcomes.</source>
   <translation>在有结果的样本上，相对于现行规则的每样本数值。</translation>
  </message>
  <message>
   <source>The share of the reviews with outcomes in which the reviewer took a wrong action.</source>
   <translation>有结果的复核中，复核人采取错误行动的比例。</translation>
  </message>
  <message>
   <source>Real</source>
   <translation>实际</translation>
  </message>
  <message>
   <source>The files are in the order in which they were decided. A line has a gap where its figure is unknown.</source>
   <translation>文件按判定的先后排列。数值未知之处，线条会断开。</translation>
  </message>
  <message>
   <source>Looks OK</source>
   <translation>正常</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>需检查</translation>
  </message>
  <message>
   <source>Broken</source>
   <translation>数据有误</translation>
  </message>
  <message>
   <source>Files that are not OK</source>
   <translation>状态不正常的文件</translation>
  </message>
  <message>
   <source>Reviews in all files</source>
   <translation>所有文件中的复核</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Reason for the status</source>
   <translation>状态的原因</translation>
  </message>
  <message>
   <source>Largest significant drift</source>
   <translation>最大显著漂移</translation>
  </message>
  <message>
   <source>Nine in ten true values lie within the 90% interval.</source>
   <translation>十个真实值中有九个落在 90% 区间内。</translation>
  </message>
  <message>
   <source>The reasons for the decision, the strongest first.</source>
   <translation>决策的理由，最强的排在最前。</translation>
  </message>
  <message>
   <source>How much less a review is expected to cost than the best decision without one.</source>
   <translation>与不复核时的最佳决策相比，复核预计能少花多少成本。</translation>
  </message>
  <message>
   <source>The action that a reviewer chose. It replaces the model's.</source>
   <translation>复核人选择的行动。它会取代模型的行动。</translation>
  </message>
  <message>
   <source>{status} See the notices under “Outcomes and health”.</source>
   <translation>{status}请查看“实际结果与健康状况”中的提示。</translation>
  </message>
  <message>
   <source>Your decision</source>
   <translation>您的决策</translation>
  </message>
  <message>
   <source>All cases ({count:,})</source>
   <translation>所有样本（{count:,}）</translation>
  </message>
  <message>
   <source>Sent to review ({count:,})</source>
   <translation>转人工复核（{count:,}）</translation>
  </message>
  <message>
   <source>The model's probability that the outcome is “{name}”.</source>
   <translation>模型给出的结果为“{name}”的概率。</translation>
  </message>
  <message>
   <source>Notice</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>What is unusual about this case's values.</source>
   <translation>此样本的取值有何异常。</translation>
  </message>
  <message>
   <source>Main reason</source>
   <translation>主要理由</translation>
  </message>
  <message>
   <source>Reason {number}</source>
   <translation>理由 {number}</translation>
  </message>
  <message>
   <source>A review saves</source>
   <translation>复核可节省</translation>
  </message>
  <message>
   <source>The action that the model chose.</source>
   <translation>模型选择的行动。</translation>
  </message>
  <message>
   <source>Levels that count as similar are drawn close together. A number on a line is the exact distance.</source>
   <translation>被视为相似的取值画得较近。连线上的数字是准确的距离。</translation>
  </message>
  <message>
   <source>Picture of the category table</source>
   <translation>取值距离表的示意图</translation>
  </message>
  <message>
   <source>“{text}” is not a capacity. Type a share such as 10%, or a count such as 200.</source>
   <translation>“{text}”不是有效的限额。请输入比例（如 10%）或数量（如 200）。</translation>
  </message>
  <message>
   <source>“{text}” is not a percentage. Type one between 0% and 100%.</source>
   <translation>“{text}”不是百分比。请输入 0% 到 100% 之间的值。</translation>
  </message>
  <message>
   <source>“{text}” is not a number that can be used here.</source>
   <translation>“{text}”不是此处可用的数值。</translation>
  </message>
  <message>
   <source>Repeats the 2016 paper by Wang and others on which the covers are based. It compares that paper's four rules with min-max scaling, odd K from 7 to 43, ten random folds, the own-class radius and the Euclidean distance. If you have entered no costs, a mistake on the larger of two classes costs 5, and the other mistake costs 1.</source>
   <translation>重现 Wang 等人 2016 年的论文，覆盖方法即源于此文。它比较论文中的四种规则，采用最小-最大缩放、7 到 43 的奇数 K、随机十折、同类半径和欧氏距离。如果您尚未输入成本，则把两类中较大一类判错的成本为 5，另一种错误的成本为 1。</translation>
  </message>
  <message>
   <source>Use the paper's settings</source>
   <translation>使用论文的设置</translation>
  </message>
  <message>
   <source>The paper's settings</source>
   <translation>论文的设置</translation>
  </message>
  <message>
   <source>After a run, Cost curves shows the paper's experiments.</source>
   <translation>运行后，“成本曲线”会显示论文中的实验。</translation>
  </message>
  <message>
   <source>Replace {files} in {folder}?</source>
   <translation>要替换 {folder} 中的 {files} 吗？</translation>
  </message>
  <message>
   <source>Suitable files</source>
   <translation>支持的文件</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>The selection is too large to copy. Select fewer rows, or export the table.</source>
   <translation>所选内容太多，无法复制。请少选一些行，或导出表格。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Copy table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>Sort by this column</source>
   <translation>按此列排序</translation>
  </message>
  <message>
   <source>This step is done.</source>
   <translation>此步骤已完成。</translation>
  </message>
 </context>
</TS>
